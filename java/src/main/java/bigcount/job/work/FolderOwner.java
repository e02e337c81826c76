package bigcount.job.work;

/** The process that removes a work folder when the run ends. */
public interface FolderOwner {
  long pid();

  /** With {@code keepOnFailure}, finished work stays for --resume. */
  void entrust(WorkFolder folder, boolean keepOnFailure);
}
