package bigcount.source;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * What the file system says of a file at one moment. Times are in nanoseconds.
 *
 * @param modified when its bytes last changed, unless someone has set that time
 * @param changed when anything about it last changed; nobody can set this one
 */
record FileState(boolean regular, long size, long inode, long modified, long changed) {
  static FileState of(Path path) throws IOException {
    Map<String, Object> attributes =
        Files.readAttributes(path, "unix:isRegularFile,size,ino,lastModifiedTime,ctime");
    return new FileState(
        (Boolean) attributes.get("isRegularFile"),
        (Long) attributes.get("size"),
        (Long) attributes.get("ino"),
        ((FileTime) attributes.get("lastModifiedTime")).to(TimeUnit.NANOSECONDS),
        ((FileTime) attributes.get("ctime")).to(TimeUnit.NANOSECONDS));
  }

  void write(DataOutputStream out) throws IOException {
    out.writeBoolean(regular);
    out.writeLong(size);
    out.writeLong(inode);
    out.writeLong(modified);
    out.writeLong(changed);
  }

  static FileState read(DataInputStream in) throws IOException {
    return new FileState(
        in.readBoolean(), in.readLong(), in.readLong(), in.readLong(), in.readLong());
  }
}
