package bigcount.job.work;

import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what {@link RecordWriter} wrote. */
final class RecordReader {
  private final DataInputStream in;
  private final List<Class<?>> classes = new ArrayList<>();
  private final Map<Class<?>, Constructor<?>> constructors = new HashMap<>();
  private final Map<Class<?>, Object> latest = new HashMap<>();

  RecordReader(DataInputStream in) {
    this.in = in;
  }

  Object read() throws IOException, ReflectiveOperationException {
    return switch (in.readByte()) {
      case ValueTag.NULL -> null;
      case ValueTag.BOOLEAN -> in.readBoolean();
      case ValueTag.INT -> in.readInt();
      case ValueTag.LONG -> in.readLong();
      case ValueTag.DOUBLE -> in.readDouble();
      case ValueTag.TEXT -> LengthPrefixed.readText(in);
      case ValueTag.PATH -> Path.of(LengthPrefixed.readText(in));
      case ValueTag.DECIMAL -> new BigDecimal(LengthPrefixed.readText(in));
      case ValueTag.BYTES -> LengthPrefixed.readBytes(in);
      case ValueTag.LONGS -> FileBytes.toLongs(LengthPrefixed.readBytes(in));
      case ValueTag.LIST -> readAll(in.readInt());
      case ValueTag.ENUM -> readConstant(readClass());
      case ValueTag.RECORD -> readRecord(readClass());
      case ValueTag.REPEAT -> latest.get(readClass());
      default -> throw new IOException("a value has an unknown tag");
    };
  }

  private List<Object> readAll(int count) throws IOException, ReflectiveOperationException {
    List<Object> values = new ArrayList<>(count);
    while (values.size() < count) {
      values.add(read());
    }
    return values;
  }

  private Class<?> readClass() throws IOException, ClassNotFoundException {
    int number = in.readUnsignedByte();
    if (number == classes.size()) {
      classes.add(Class.forName(in.readUTF()));
    }
    return classes.get(number);
  }

  private Object readConstant(Class<?> type) throws IOException {
    String name = in.readUTF();
    for (Object constant : type.getEnumConstants()) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    throw new IOException(type + " has no constant " + name);
  }

  private Object readRecord(Class<?> type) throws IOException, ReflectiveOperationException {
    if (!constructors.containsKey(type)) {
      RecordComponent[] components = type.getRecordComponents();
      Class<?>[] types = new Class<?>[components.length];
      for (int index = 0; index < types.length; index++) {
        types[index] = components[index].getType();
      }
      constructors.put(type, type.getDeclaredConstructor(types));
      constructors.get(type).setAccessible(true);
    }
    Constructor<?> constructor = constructors.get(type);
    latest.put(type, constructor.newInstance(readAll(constructor.getParameterCount()).toArray()));
    return latest.get(type);
  }
}
