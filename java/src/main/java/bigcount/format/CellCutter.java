package bigcount.format;

import bigcount.base.Mask;

/** A cutter that also marks the separators between cells. */
abstract class CellCutter extends Cutter {
  final Mask separators = new Mask();
}
