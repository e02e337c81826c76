package bigcount.value.address;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AddressRangeTest {
  private static boolean contains(String range, String address) {
    ByteBuilder bytes = new ByteBuilder(0).add("1" + address + "1");
    AddressParser parser = new AddressParser();
    AddressRange parsed = AddressRange.of(range);
    return parser.read(bytes.array(), 1, bytes.size() - 1)
        && parsed.canCompare(parser)
        && parsed.compare(parser) == 0;
  }

  private static String spell(byte[] address, Random random) throws UnknownHostException {
    String text = InetAddress.getByAddress(address).getHostAddress();
    return random.nextBoolean() ? text : text.replaceFirst("(^|:)0(:0)*(:|$)", "::");
  }

  @Property
  void holdsTheAddressesThatShareItsPrefix(@ForAll Random random, @ForAll boolean ipv4)
      throws UnknownHostException {
    byte[] address = new byte[ipv4 ? 4 : 16];
    for (int at = 0; at < address.length; at++) {
      address[at] = (byte) (random.nextInt(3) == 0 ? random.nextInt(255) : 0);
    }
    int length = random.nextInt(8 * address.length + 1);
    String range = spell(address, random) + "/" + length;
    assertTrue(contains(range, spell(address, random)), range);
    int flipped = random.nextInt(8 * address.length);
    address[flipped / 8] ^= (byte) (0x80 >> flipped % 8);
    String other = (ipv4 && random.nextBoolean() ? "::FFFF:" : "") + spell(address, random);
    assertEquals(flipped >= length, contains(range, other), range + " " + other);
  }

  @Property
  void readsDottedAddressesAsAPatternDoes(@ForAll Random random, @ForAll boolean padded) {
    List<String> parts =
        List.of("0", "7", "00", "07", "42", "007", "199", "255", "256", "1000", "");
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(5) == 0 ? random.nextInt(6) : 4; left > 0; left--) {
      text.append(parts.get(random.nextInt(random.nextInt(4) == 0 ? parts.size() : 8)));
      text.append(left == 1 ? "" : random.nextInt(20) == 0 ? "/:\u00e9".charAt(left % 3) : '.');
    }
    String part = padded ? "[0-9]{1,3}" : "(0|[1-9][0-9]{0,2})";
    long expected = -1;
    if (text.toString().matches(part + "(\\." + part + "){3}")) {
      List<Long> values = Stream.of(text.toString().split("\\.")).map(Long::valueOf).toList();
      expected =
          Collections.max(values) > 255 ? -1 : values.stream().reduce(0L, (a, b) -> 256 * a + b);
    }
    ByteBuilder bytes = new ByteBuilder(0).add("1" + text);
    int end = bytes.size();
    bytes.add(random.nextBoolean() ? "1.1" : ".1.1.");
    assertEquals(expected, AddressParser.dotted(bytes.array(), 1, end, padded), text.toString());
  }

  @Test
  void readsPortsScopesAndMappedAddresses() {
    for (String address : List.of(" 10.1.2.3 ", "10.1.2.3:443", "[::ffff:a01:203]:80")) {
      assertTrue(contains("10.0.0.0/8", address), address);
      assertTrue(contains("::ffff:10.0.0.0/104", address), address);
      assertFalse(contains("::/0", address), address);
    }
    assertTrue(contains("64:ff9b:0:0:0:1:a01:203", "64:ff9b::1:10.1.2.3"));
    assertTrue(contains("fe80::/10", "fe80::1%eth0"));
    assertTrue(contains("2001:db8::1", "2001:DB8:0::1:54321"));
    assertTrue(contains("1:2:3:4:5:6:7:8", "1:2:3:4:5:6:7:8:443"));
    assertTrue(contains("10.1.2.3", "::ffff:10.1.2.3:443"));
  }

  @Test
  void holdsNothingThatIsNoAddress() {
    String texts =
        "|-|localhost|1.2.3|1.2.3.4.5|1.2.3.256|1.2.3.4:|1..2.3|:|:::|1::2::3|1:2:3:4:5:6:7|::12345"
            + "|1:2:3:4:5:6:7:8:9:1|1:2:3:4::5:6:7:8:9|::1:|:1::|1.2.3.4::|[::1|::g"
            + "|1:2:3::4:5:6:1.2.3.4";
    for (String text : texts.split("\\|")) {
      assertFalse(contains("0.0.0.0/0", text) || contains("::/0", text), text);
    }
  }

  @Test
  void tellsTextFromBadRanges() {
    for (String text :
        List.of("", "10.0.0.1:80", "/a/1", "1/2", "HTTP/1.1", "10.0.0.1/index.html")) {
      assertNull(AddressRange.of(text), text);
    }
    for (String text : List.of("10.0.0.0/33", "10.0.0/8", "300.0.0.0/8", "::/129", "1.2.3.4/")) {
      assertThrows(Failure.class, () -> AddressRange.of(text), text);
    }
    assertThrows(Failure.class, () -> AddressRange.of("1.".repeat(20_000) + "1/8"));
  }
}
