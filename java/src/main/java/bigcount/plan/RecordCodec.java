package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.LengthPrefixed;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Stores records of plain values, so that a new command or option needs no code for the plan file.
 * Java's own serialization would add tens of milliseconds to the start of every stage.
 */
final class RecordCodec {
  /** The byte before each value. */
  private enum Tag {
    NULL,
    BOOLEAN,
    INT,
    LONG,
    DOUBLE,
    TEXT,
    PATH,
    DECIMAL,
    BYTES,
    LIST,
    ENUM,
    RECORD
  }

  private RecordCodec() {}

  static void write(Object value, DataOutputStream out) throws IOException {
    if (value == null) {
      tag(Tag.NULL, out);
    } else if (value instanceof Boolean flag) {
      tag(Tag.BOOLEAN, out).writeBoolean(flag);
    } else if (value instanceof Integer number) {
      tag(Tag.INT, out).writeInt(number);
    } else if (value instanceof Long number) {
      tag(Tag.LONG, out).writeLong(number);
    } else if (value instanceof Double number) {
      tag(Tag.DOUBLE, out).writeDouble(number);
    } else if (value instanceof String text) {
      LengthPrefixed.writeText(text, tag(Tag.TEXT, out));
    } else if (value instanceof Path) {
      LengthPrefixed.writeText(value.toString(), tag(Tag.PATH, out));
    } else if (value instanceof byte[] bytes) {
      LengthPrefixed.writeBytes(bytes, tag(Tag.BYTES, out));
    } else if (value instanceof List<?> items) {
      tag(Tag.LIST, out).writeInt(items.size());
      for (Object item : items) {
        write(item, out);
      }
    } else if (value instanceof Enum<?> constant) {
      tag(Tag.ENUM, out).writeUTF(constant.getDeclaringClass().getName());
      out.writeInt(constant.ordinal());
    } else if (value instanceof Record) {
      writeRecord(value, tag(Tag.RECORD, out));
    } else if (value instanceof BigDecimal) {
      LengthPrefixed.writeText(value.toString(), tag(Tag.DECIMAL, out));
    } else {
      throw new IllegalArgumentException("a plan cannot hold " + value.getClass());
    }
  }

  private static DataOutputStream tag(Tag tag, DataOutputStream out) throws IOException {
    out.writeByte(tag.ordinal());
    return out;
  }

  private static void writeRecord(Object value, DataOutputStream out) throws IOException {
    out.writeUTF(value.getClass().getName());
    try {
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        write(accessor.invoke(value), out);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static <T> T read(Class<T> type, DataInputStream in) throws IOException {
    try {
      return type.cast(read(in));
    } catch (ReflectiveOperationException e) {
      throw new Failure("the plan was made by another build of bigcount; run the job afresh");
    }
  }

  private static Object read(DataInputStream in) throws IOException, ReflectiveOperationException {
    return switch (Tag.values()[in.readByte()]) {
      case NULL -> null;
      case BOOLEAN -> in.readBoolean();
      case INT -> in.readInt();
      case LONG -> in.readLong();
      case DOUBLE -> in.readDouble();
      case TEXT -> LengthPrefixed.readText(in);
      case PATH -> Path.of(LengthPrefixed.readText(in));
      case DECIMAL -> new BigDecimal(LengthPrefixed.readText(in));
      case BYTES -> LengthPrefixed.readBytes(in);
      case LIST -> readAll(in.readInt(), in);
      case ENUM -> Class.forName(in.readUTF()).getEnumConstants()[in.readInt()];
      case RECORD -> readRecord(Class.forName(in.readUTF()), in);
    };
  }

  private static List<Object> readAll(int count, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    while (values.size() < count) {
      values.add(read(in));
    }
    return values;
  }

  private static Object readRecord(Class<?> type, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    for (int index = 0; index < types.length; index++) {
      types[index] = components[index].getType();
    }
    Constructor<?> constructor = type.getDeclaredConstructor(types);
    constructor.setAccessible(true);
    return constructor.newInstance(readAll(types.length, in).toArray());
  }
}
