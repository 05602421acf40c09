import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { stringify } from 'safe-stable-stringify';

const HASH_DIGITS = 16;

export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, HASH_DIGITS);
}

/** JSON with sorted keys, so that equal values give equal bytes. */
export function canonicalBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(stringify(value));
}

export function hashValue(value: unknown): string {
  return hashBytes(canonicalBytes(value));
}
