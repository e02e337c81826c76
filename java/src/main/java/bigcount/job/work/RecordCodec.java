package bigcount.job.work;

import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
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
 *
 * <p>Each value starts with the number of its class, and a class's first value also with its name.
 */
public final class RecordCodec {
  /** Looking into a class is slow, and each of 100,000 inputs may have its layout written. */
  private static final Map<Class<?>, Components> COMPONENTS = new ConcurrentHashMap<>();

  private record Components(Field[] fields, Constructor<?> constructor) {}

  private final List<Class<?>> classes = new ArrayList<>();

  /** The last record of each class. If the very same one comes again, it is not stored again. */
  private final Map<Class<?>, Object> latest = new HashMap<>();

  private RecordCodec() {}

  public static byte[] bytesOf(Record value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      new RecordCodec().write(value, new DataOutputStream(bytes));
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return bytes.toByteArray();
  }

  static Object valueOf(byte[] bytes) throws IOException, ReflectiveOperationException {
    return new RecordCodec().read(new DataInputStream(new ByteArrayInputStream(bytes)));
  }

  private void write(Object value, DataOutputStream out)
      throws IOException, ReflectiveOperationException {
    Class<?> type = value == null ? Void.class : classOf(value);
    int number = classes.indexOf(type);
    out.writeByte(number < 0 ? classes.size() : number);
    if (number < 0) {
      classes.add(type);
      out.writeUTF(type.getName());
    }
    if (value instanceof Record) {
      boolean isNew = latest.get(type) != value;
      out.writeBoolean(isNew);
      for (Field field : isNew ? componentsOf(type).fields : new Field[0]) {
        write(field.get(value), out);
      }
      latest.put(type, value);
    } else if (value instanceof List<?> items) {
      out.writeInt(items.size());
      for (Object item : items) {
        write(item, out);
      }
    } else if (value instanceof Long whole) {
      out.writeLong(whole);
    } else if (value instanceof byte[] bytes) {
      LengthPrefixed.writeBytes(bytes, out);
    } else if (value instanceof long[] words) {
      LengthPrefixed.writeBytes(FileBytes.ofLongs(words, words.length), out);
    } else if (value instanceof Enum<?> constant) {
      out.writeInt(constant.ordinal());
    } else if (value instanceof Comparable) {
      // Text, numbers, booleans and paths.
      LengthPrefixed.writeText(value.toString(), out);
    } else if (value != null) {
      throw new IllegalArgumentException("a plan cannot hold " + type);
    }
  }

  private static Class<?> classOf(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass();
    }
    Class<?> type = value instanceof Path ? Path.class : value.getClass();
    return value instanceof List ? List.class : type;
  }

  private Object read(DataInputStream in) throws IOException, ReflectiveOperationException {
    int number = in.readUnsignedByte();
    if (number >= classes.size()) {
      classes.add(Class.forName(in.readUTF()));
    }
    Class<?> type = classes.get(number);
    return switch (type.getName()) {
      case "java.lang.Void" -> null;
      case "java.lang.Long" -> in.readLong();
      case "java.lang.Boolean" -> Boolean.valueOf(LengthPrefixed.readText(in));
      case "java.lang.Integer" -> Integer.valueOf(LengthPrefixed.readText(in));
      case "java.lang.Double" -> Double.valueOf(LengthPrefixed.readText(in));
      case "java.lang.String" -> LengthPrefixed.readText(in);
      case "java.math.BigDecimal" -> new BigDecimal(LengthPrefixed.readText(in));
      case "java.nio.file.Path" -> Path.of(LengthPrefixed.readText(in));
      case "java.util.List" -> readAll(in.readInt(), in);
      case "[B" -> LengthPrefixed.readBytes(in);
      case "[J" -> FileBytes.toLongs(LengthPrefixed.readBytes(in));
      default -> type.isEnum() ? type.getEnumConstants()[in.readInt()] : readRecord(type, in);
    };
  }

  private List<Object> readAll(int count, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    List<Object> values = new ArrayList<>(count);
    while (values.size() < count) {
      values.add(read(in));
    }
    return values;
  }

  private Object readRecord(Class<?> type, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    if (in.readBoolean()) {
      Constructor<?> constructor = componentsOf(type).constructor;
      Object[] values = readAll(constructor.getParameterCount(), in).toArray();
      latest.put(type, constructor.newInstance(values));
    }
    return latest.get(type);
  }

  private static Components componentsOf(Class<?> type) throws ReflectiveOperationException {
    if (!COMPONENTS.containsKey(type)) {
      RecordComponent[] components = type.getRecordComponents();
      Field[] fields = new Field[components.length];
      Class<?>[] types = new Class<?>[components.length];
      for (int index = 0; index < components.length; index++) {
        fields[index] = type.getDeclaredField(components[index].getName());
        types[index] = components[index].getType();
      }
      Constructor<?> constructor = type.getDeclaredConstructor(types);
      AccessibleObject.setAccessible(fields, true);
      constructor.setAccessible(true);
      COMPONENTS.put(type, new Components(fields, constructor));
    }
    return COMPONENTS.get(type);
  }
}
