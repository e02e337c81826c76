package bigcount.command.shard;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardTest {

  /** A run may be over before the signal comes, and then another is tried. */
  @Test
  void aSignalLeavesTheOldShardsOrTheNew(@TempDir Path base) {
    String script =
        """
        seq 9000 >old; seq 10001 19000 >new
        for try in {1..20}; do
          bigcount shard -n 2000 -o d old
          bigcount shard -n 2000 -o d new &
          until compgen -G 'd/.bigcount.*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done
          kill $! 2>/dev/null; wait $!; status=$?
          ((status == 0)) || break
        done
        echo "status $status"
        sort -n d/* >all; cmp -s all old || cmp all new; ls -A d | wc -l
        """;
    assertEquals("status 143\n2000\n", new Shell(base).output(script));
  }
}
