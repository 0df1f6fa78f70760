// The files that were chosen or dropped, by their paths.
import { counted } from "../dom";

const MOST_FILES = 2000;
const MOST_MEGABYTES = 64;

export type Files = Map<string, File>;

/** Some systems store Korean and accented names decomposed, while people type them composed. */
const composed = (path: string) => path.normalize("NFC");
const isHidden = (path: string) => /(^|\/)\./.test(path);

function add(files: Files, path: string, file: File): void {
  if (files.size >= MOST_FILES)
    throw new Error(`That is more than ${counted(MOST_FILES, "file")}. Choose a smaller folder.`);
  files.set(composed(path), file);
}

export function chosenFiles(chosen: File[]): Files {
  const files: Files = new Map();
  for (const file of chosen)
    if (!isHidden(file.webkitRelativePath)) add(files, file.webkitRelativePath || file.name, file);
  return files;
}

async function addEntry(files: Files, entry: FileSystemEntry): Promise<void> {
  if (isHidden(entry.name)) return;
  if (entry.isFile) {
    const file = new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
    return add(files, entry.fullPath.slice(1), await file);
  }
  // A reader gives a folder's entries in batches, and then an empty one.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const inner of batch) await addEntry(files, inner);
}

export async function droppedFiles(loose: File[], folders: FileSystemEntry[]): Promise<Files> {
  const files = chosenFiles(
    loose.filter((file) => !folders.some(({ name }) => name === file.name)),
  );
  for (const folder of folders) await addEntry(files, folder);
  return files;
}

/** A file that was chosen without its folder answers to any path that ends in its name. */
export function pathAmong(files: Files, path: string): string | undefined {
  const whole = composed(path);
  return [whole, whole.slice(whole.lastIndexOf("/") + 1)].find((each) => files.has(each));
}

export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is larger than ${MOST_MEGABYTES} MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}
