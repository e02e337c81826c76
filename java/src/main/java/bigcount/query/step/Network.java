package bigcount.query.step;

import bigcount.format.Records;
import bigcount.value.address.AddressParser;
import bigcount.value.address.Networks;

/** The network that holds an address, as in 192.0.2.0/24. */
final class Network extends ValueStep {
  private static final int USUAL_IPV6_LENGTH = 48;

  private final AddressParser address = new AddressParser();
  private final int ipv4Length;
  private final int ipv6Length;

  Network(StepInput input) {
    super(input);
    String[] lengths = input.word().substring(1).split("/");
    ipv4Length = Integer.parseInt(lengths[0]);
    ipv6Length = lengths.length > 1 ? Integer.parseInt(lengths[1]) : USUAL_IPV6_LENGTH;
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    if (address.read(records.bytes, from, to)) {
      int start = records.block.size();
      Networks.append(address, ipv4Length, ipv6Length, records.block);
      result.set(row, start, records.block.size());
    } else {
      dismiss(records, row, "is no address");
    }
  }
}
