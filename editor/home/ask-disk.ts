import { Refused } from '../project/refused.ts';

export async function askDisk(path: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(path, request).catch(() => {
    throw new Refused(
      'The editor’s server does not answer. Start it again; your work stays in this browser.',
    );
  });
  if (!response.ok) throw new Refused(await response.text());
  return response;
}
