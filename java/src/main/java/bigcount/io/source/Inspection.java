package bigcount.io.source;

import bigcount.base.Failure;
import bigcount.base.Search;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Decides from a sample how a regular file is to be read, or refuses it before any work. */
final class Inspection {
  /** A file that has been left alone for so long is taken to be finished. */
  private static final long QUIET_MILLIS = 200;

  private final String name;
  private final Path path;
  private final FileState state;
  private final ArchivedFile member;
  private final Decoding decoding;
  private FileSample sample;

  Inspection(String name, Path path, ArchivedFile member, Decoding decoding) throws IOException {
    this.name = name;
    this.path = path;
    this.member = member;
    state = FileState.of(path);
    this.decoding = decoding;
    sample = FileSample.of(path, state.size());
  }

  static Source of(String name, Path path, ArchivedFile member, Decoding decoding) {
    try {
      return new Inspection(name, path, member, decoding).source();
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }

  Source source() throws IOException {
    Head head = sample.head();
    if (SavedFile.opens(head.bytes(), head.size())) {
      return source(Source.Kind.PLAIN, 0);
    }
    SavedFile.refuseByEnd(sample.bytes(), sample.length(), state.size());
    if (Content.isPacked(name, head)) {
      Compression outer = Compression.of(name, head);
      long memory = outer == null ? Compression.IN_JVM_MEMORY : outer.memory(head);
      Source packed = source(Source.Kind.ENCODED, memory);
      return ArchiveFormat.opens(packed.head()) ? source(Source.Kind.ARCHIVE, memory) : packed;
    }
    BinaryFormats.refuse(name, name, head);
    boolean rewritten = false;
    if (decoding.text()) {
      SavedFile.refuseByStart(name, head, decoding);
      if (Encodings.of(name, head, decoding) != StandardCharsets.UTF_8
          || decoding.findsDocumentIn(head)) {
        return source(Source.Kind.ENCODED, 0);
      }
      rewritten =
          decoding.skipsLeadingNuls() && head.startsWith("\0") || endsLinesWithReturns(head);
    }
    leaveOutUnfinishedLine();
    if (!rewritten && decoding.footerLines() > 0) {
      long size = WithoutFooter.sizeOf(path, sample.fileSize(), decoding.footerLines());
      sample = FileSample.of(path, size);
    }
    return source(rewritten ? Source.Kind.ENCODED : Source.Kind.PLAIN, 0);
  }

  Source source(Source.Kind kind, long memory) {
    FileIdentity identity = FileIdentity.of(state, sample);
    return new Source(
        name, Source.NO_NUMBER, path, identity, member, kind, decoding, memory, Excerpt.WHOLE);
  }

  private boolean endsLinesWithReturns(Head start) {
    Head head = ReturnsToNewlines.mayBeNeeded(start) ? source(Source.Kind.PLAIN, 0).head() : start;
    // If the first line is longer than the head, the sampled pages must tell.
    return ReturnsToNewlines.isNeeded(head)
        || ReturnsToNewlines.mayBeNeeded(head)
            && Search.count(sample.bytes(), 0, sample.length(), '\n') == 0
            && Search.count(sample.bytes(), 0, sample.length(), '\r') > 0;
  }

  /**
   * A writer that buffers its output stops in the middle of a line, and half a line is no key. But
   * a finished file may lack its last newline too. Only more bytes tell the two apart, so a file
   * that was written just now is watched for a moment. Buffers are never smaller than a page.
   */
  private void leaveOutUnfinishedLine() throws IOException {
    int newline = Search.lastIndexOf(sample.bytes(), sample.lastPage(), sample.length(), '\n');
    int unfinished = sample.length() - 1 - newline;
    if (unfinished == 0 || newline < sample.lastPage() || state.size() < FileSample.PAGE) {
      return;
    }
    long age = System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(state.modified());
    if (age >= 0 && age < QUIET_MILLIS) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS - age));
    }
    if (Files.size(path) > state.size()) {
      sample = FileSample.of(path, state.size() - unfinished);
    }
  }
}
