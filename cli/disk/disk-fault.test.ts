import { expect, it } from 'vitest';
import { diskFaultOf } from './disk-fault.ts';

it.each([
  [
    { code: 'ENOSPC', syscall: 'copyfile', path: 'from', dest: 'to' },
    'to cannot be written: the disk is full.',
  ],
  [{ code: 'EACCES', syscall: 'mkdir', path: 'new' }, 'new cannot be written: permission denied.'],
  [{ code: 'ENOENT', syscall: 'open', path: 'lost' }, 'lost does not exist.'],
  [{ code: 'ERR_ASSERTION' }, undefined],
])('words %o', (fields, words) => {
  expect(diskFaultOf(Object.assign(new Error('Node’s words'), fields))?.message).toBe(words);
});
