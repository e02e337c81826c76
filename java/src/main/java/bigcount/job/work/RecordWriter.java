package bigcount.job.work;

import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Stores records of plain values, so that a new command, option or format needs no code for the
 * plan file. Java's own serialization would add tens of milliseconds to the start of every stage.
 */
public final class RecordWriter {
  /** Looking into a class is slow, and each of 100,000 inputs may have its layout written. */
  private static final Map<Class<?>, List<Field>> FIELDS = new ConcurrentHashMap<>();

  private final DataOutputStream out;

  /** Each class is named only once. */
  private final Map<Class<?>, Integer> numbers = new HashMap<>();

  private final Map<Class<?>, Object> latest = new HashMap<>();

  private RecordWriter(DataOutputStream out) {
    this.out = out;
  }

  public static byte[] bytesOf(Record value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      new RecordWriter(new DataOutputStream(bytes)).write(value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return bytes.toByteArray();
  }

  private void write(Object value) throws IOException, ReflectiveOperationException {
    if (value == null) {
      tag(ValueTag.NULL);
    } else if (value instanceof Boolean flag) {
      tag(ValueTag.BOOLEAN).writeBoolean(flag);
    } else if (value instanceof Integer number) {
      tag(ValueTag.INT).writeInt(number);
    } else if (value instanceof Long number) {
      tag(ValueTag.LONG).writeLong(number);
    } else if (value instanceof Double number) {
      tag(ValueTag.DOUBLE).writeDouble(number);
    } else if (value instanceof String text) {
      LengthPrefixed.writeText(text, tag(ValueTag.TEXT));
    } else if (value instanceof Path) {
      LengthPrefixed.writeText(value.toString(), tag(ValueTag.PATH));
    } else if (value instanceof byte[] bytes) {
      LengthPrefixed.writeBytes(bytes, tag(ValueTag.BYTES));
    } else if (value instanceof long[] words) {
      LengthPrefixed.writeBytes(FileBytes.ofLongs(words, words.length), tag(ValueTag.LONGS));
    } else if (value instanceof List<?> items) {
      tag(ValueTag.LIST).writeInt(items.size());
      for (Object item : items) {
        write(item);
      }
    } else if (value instanceof Enum<?> constant) {
      writeClass(ValueTag.ENUM, constant.getDeclaringClass());
      out.writeUTF(constant.name());
    } else if (value instanceof Record) {
      writeRecord(value, value.getClass());
    } else if (value instanceof BigDecimal) {
      LengthPrefixed.writeText(value.toString(), tag(ValueTag.DECIMAL));
    } else {
      throw new IllegalArgumentException("a plan cannot hold " + value.getClass());
    }
  }

  private DataOutputStream tag(byte tag) throws IOException {
    out.writeByte(tag);
    return out;
  }

  private void writeClass(byte tag, Class<?> type) throws IOException {
    boolean isNew = numbers.putIfAbsent(type, numbers.size()) == null;
    tag(tag).writeByte(numbers.get(type));
    if (isNew) {
      out.writeUTF(type.getName());
    }
  }

  private void writeRecord(Object value, Class<?> type)
      throws IOException, ReflectiveOperationException {
    if (latest.get(type) == value) {
      writeClass(ValueTag.REPEAT, type);
      return;
    }
    writeClass(ValueTag.RECORD, type);
    for (Field field : fieldsOf(type)) {
      write(field.get(value));
    }
    latest.put(type, value);
  }

  private static List<Field> fieldsOf(Class<?> type) throws NoSuchFieldException {
    List<Field> fields = FIELDS.get(type);
    if (fields == null) {
      fields = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        fields.add(field);
      }
      FIELDS.put(type, fields);
    }
    return fields;
  }
}
