package bigcount.work;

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
  private static final ValueTag[] TAGS = ValueTag.values();

  private final DataInputStream in;
  private final List<Class<?>> classes = new ArrayList<>();
  private final Map<Class<?>, Constructor<?>> constructors = new HashMap<>();
  private final Map<Class<?>, Object> latest = new HashMap<>();

  RecordReader(DataInputStream in) {
    this.in = in;
  }

  Object read() throws IOException, ReflectiveOperationException {
    return switch (TAGS[in.readByte()]) {
      case NULL -> null;
      case BOOLEAN -> in.readBoolean();
      case INT -> in.readInt();
      case LONG -> in.readLong();
      case DOUBLE -> in.readDouble();
      case TEXT -> LengthPrefixed.readText(in);
      case PATH -> Path.of(LengthPrefixed.readText(in));
      case DECIMAL -> new BigDecimal(LengthPrefixed.readText(in));
      case BYTES -> LengthPrefixed.readBytes(in);
      case LONGS -> FileBytes.toLongs(LengthPrefixed.readBytes(in));
      case LIST -> readAll(in.readInt());
      case ENUM -> readClass().getEnumConstants()[in.readByte()];
      case RECORD -> readRecord(readClass());
      case REPEAT -> latest.get(readClass());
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
