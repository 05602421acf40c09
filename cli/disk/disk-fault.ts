// What the operating system says of a file, as a sentence.
const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a folder, or lies below a file',
  EEXIST: 'is a file, where a folder is needed',
  EISDIR: 'is a folder, where a file is needed',
  EACCES: 'may not be opened: permission denied',
  EPERM: 'may not be opened: permission denied',
  EROFS: 'cannot be written: it is on a read-only disk',
  ENOSPC: 'cannot be written: the disk is full',
  EDQUOT: 'cannot be written: your share of the disk is full',
  EFBIG: 'cannot be written: it is past the size that this disk or this user is allowed',
  EBUSY: 'is in use by another program',
  EIO: 'cannot be read or written: the disk is faulty',
  ENAMETOOLONG: 'is too long a name',
  ELOOP: 'is a link that leads back to itself',
};

/** These mean something else for a file that is about to be made. */
const CAUSES_IN_WRITING: Record<string, string> = {
  ENOENT: 'cannot be written: its folder does not exist',
  EACCES: 'cannot be written: permission denied',
  EPERM: 'cannot be written: permission denied',
};

/** Node says "no such file" when it cannot make a folder, with those above it, on a read-only disk. */
const CAUSES_IN_MAKING: Record<string, string> = {
  ENOENT: 'cannot be made: the disk is full or read-only, or is not there',
};

export class DiskFault extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Undefined for an error that is not the disk's. */
export function diskFaultOf(error: unknown): DiskFault | undefined {
  if (error instanceof DiskFault) return error;
  const code = codeOf(error);
  if (!CAUSES[code]) return undefined;
  const { path = 'A file', dest, syscall } = error as NodeJS.ErrnoException & { dest?: string };
  // A copy names its source as the path, though it is the other end that fills up.
  const isWriting = syscall === 'mkdir' || dest !== undefined;
  const cause = (syscall === 'mkdir' && CAUSES_IN_MAKING[code]) || (isWriting && CAUSES_IN_WRITING[code]);
  return new DiskFault(`${dest ?? path} ${cause || CAUSES[code]}.`, code);
}

/** A failed write names no file, or a temporary one. This names the one that the user knows. */
export async function blaming<Result>(path: string, writing: Promise<Result>): Promise<Result> {
  try {
    return await writing;
  } catch (error) {
    const code = codeOf(error);
    const cause = CAUSES_IN_WRITING[code] ?? CAUSES[code];
    throw cause ? new DiskFault(`${path} ${cause}.`, code) : error;
  }
}
