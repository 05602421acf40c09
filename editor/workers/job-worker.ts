import { jobServer } from '../analysis/jobs.ts';

const serve = jobServer();
addEventListener('message', async ({ data }) => postMessage(await serve(data)));
