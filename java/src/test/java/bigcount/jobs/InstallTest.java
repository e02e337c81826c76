package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Shell;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Makefile, on a copy of the checkout, and what it installs. */
class InstallTest extends Scene {
  /** Runs an installed bigcount through a link, as a user who is not root, with few programs. */
  private static final String USE =
      """
      rm -rf 'a checkout'
      mkdir few
      for program in bash cat chmod cp dd env mkdir mkfifo mv readlink rm split tail tr wc; do
        ln -s "$(type -P "$program")" few
      done
      ln -s "$REAL_JAVA" few
      ln -s "$prefix/bin/bigcount" few/bigcount
      ln -s "$prefix/bin/bigcount-mode" few/bigcount-mode
      printf 'b\\na\\nb\\n' >in
      chmod 755 .. . few; chmod 644 in; chmod 777 "$TMPDIR"
      user=()
      ((EUID != 0)) || user=(chroot --userspec=65534:65534 --skip-chdir /)
      "${user[@]}" env -i "PATH=$PWD/few" "TMPDIR=$TMPDIR" bash -e -c '
        bigcount count --split lines in
        cat in | bigcount-mode --chunk-size 4
        bigcount map in --copy in -- tr ab xy
        cat "$0"/share/{man/man1/bigcount.1,bash*/*/bigcount,zsh/*/_bigcount,doc/*/README.md} >/dev/null
      ' "$prefix" 2>&1 | cat
      """;

  private static final String ANSWERS = "2\tb\n1\ta\n2\tb\ny\nx\ny\n";

  /** The copy's jar counts as up to date. */
  private static final String MAKE =
      "env -u MAKEFLAGS -u MAKELEVEL -u DESTDIR make -s -C 'a checkout' -o java/target/bigcount.jar ";

  @BeforeEach
  void copyCheckout() {
    // Installing rehearses some sixty jobs, which takes many minutes on a busy machine.
    shell.patience = Duration.ofHours(1);

    output(
        """
        mkdir -p 'a checkout'/java/{target,src/{main,test/sh}}; cd 'a checkout'
        cp -R "$ROOT"/{bin,Makefile,test-data} .; cp "$JAR" java/target
        cp -R "$ROOT/java/src/dist" java/src; cp "$ROOT/java/pom.xml" java
        """);
  }

  /** JUnit would warn of every link that leads out of its folder. */
  @AfterEach
  void removeLinks() {
    output("rm -rf few 'my prefix'");
  }

  @Test
  void anInstallationStandsAlone() {
    String install =
        "prefix=\"$PWD/my prefix\"; (umask 077; " + MAKE + "install \"PREFIX=$prefix\")\n";
    assertEquals(ANSWERS, output(install + USE));
  }

  @Test
  void theTarballStandsAlone() {
    assumeInstalled("tar");
    String unpack =
        """
        tarball=$(%s dist); mkdir 'my place'; prefix="$PWD/my place"
        tar -xzf "a checkout/$tarball" -C "$prefix" --strip-components=1
        """;
    assertEquals(ANSWERS, output(unpack.formatted(MAKE) + USE));
  }

  @Test
  void aStagedInstallationStaysInDestdir() {
    String script =
        MAKE + "install \"DESTDIR=$PWD/stage\" PREFIX=/opt/x; stage/opt/x/bin/bigcount distinct";
    assertEquals("0\n", output(script));
  }

  @Test
  void uninstallRemovesItsOwnFilesOnly() {
    String where = " \"DESTDIR=$PWD/stage\" PREFIX=/x; ";
    assertEquals(
        "stage/x/bin/other\n",
        output(
            MAKE
                + "install"
                + where
                + ": >stage/x/bin/other; "
                + MAKE
                + "uninstall"
                + where
                + "find stage ! -type d -o -name '*bigcount*'"));
  }

  @Test
  void makeRunTakesAnyFileName() {
    write("it's $a b.dat", "7,8,8,\n");
    output("HOME=$PWD " + MAKE + "run 'FILE=~/it'\\''s $a b.dat'");
    assertEquals("2\t8\n1\t7\n", read("a checkout/results/it's $a b.dat/counts.tsv"));
  }

  @ParameterizedTest
  @CsvSource({
    "run FILE=absent, make data",
    "test, mvn is not installed",
    "-B build, mvn is not installed",
    "test JAVA_HOME=/absent, /absent/bin/javac is not installed"
  })
  void makeNamesWhatIsMissing(String target, String words) {
    String make = target.contains("-B") ? MAKE.replaceFirst("-o .*", "") : MAKE;
    Shell.Result result =
        run(
            """
            mkdir few
            for program in bash env find make split; do ln -s "$(type -P "$program")" few; done
            PATH=$PWD/few %s%s
            """
                .formatted(make, target));
    assertEquals(2, result.status());
    assertContains(result.err(), words);
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_392, 8", "11.0.2, 11"})
  void anOldJavaIsNamed(String version, int release) {
    write(
        "old",
        """
        #!/bin/sh
        case $0$1 in
          *javac-version) echo 'javac %s' ;;
          *java-version) echo 'openjdk version "%1$s" 2019-01-15' >&2 ;;
          *) exit 1 ;;
        esac
        """
            .formatted(version));
    output("mkdir -p jdk/bin; install old jdk/bin/java; install old jdk/bin/javac");
    assertRefuses("JAVA_HOME=$PWD/jdk bigcount top", "is Java " + release + ";", "17 or later");
    assertContains(run("JAVA_HOME=$PWD/jdk " + MAKE + "test").err(), "JDK " + release + ";");
  }

  @Test
  void aMissingJavaIsNamed() {
    assertRefuses("JAVA_HOME=/absent bigcount top", "/absent/bin/java", "17 or later");
  }
}
