import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import type { Context } from '../../services/core/context';
import { serve } from '../../services/serve';
import { PAGE_HEADERS } from '../page-headers';
import { Uploads } from './uploads';

const MAX_MESSAGE_BYTES = 128 * 2 ** 20;

type BrowserHost = {
  url: string;
  /** Leads to `url`, once. For a browser's command line, which every user of the machine can read. */
  oneTimeUrl: string;
  close(): Promise<void>;
};

const secretPath = (): string => `/${randomBytes(16).toString('hex')}/`;

/** Serves the renderer and the API to this machine only. Every path starts with the launch's secret token. */
export async function startBrowserHost(context: Context, rendererFolder: string): Promise<BrowserHost> {
  const [prefix, oneTimePrefix] = [secretPath(), secretPath()];
  let isOneTimeUsed = false;
  const server = createServer({ requestTimeout: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  /** The path after the token, or undefined for a request that is not from our own page. */
  function admit({ headers, url = '' }: IncomingMessage, token = prefix): string | undefined {
    if (headers.host !== host || (headers.origin ?? origin) !== origin) return undefined;
    const given = Buffer.from(url.slice(0, token.length));
    const matches = given.length === token.length && timingSafeEqual(given, Buffer.from(token));
    return matches ? url.slice(token.length - 1) : undefined;
  }

  // sirv lists the folder once and answers from that list, so no path can lead outside it.
  const serveFile = sirv(rendererFolder);
  const uploads = new Uploads();
  server.on('request', (request, response) => {
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    const path = admit(request);
    if (!isOneTimeUsed && admit(request, oneTimePrefix)) {
      isOneTimeUsed = true;
      response.writeHead(303, { Location: prefix }).end();
    } else if (path === undefined) {
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Open the address that Nanoframe printed.');
    } else if (request.method === 'POST' && path.startsWith('/upload?')) {
      void uploads.receive(request, response);
    } else {
      request.url = path;
      serveFile(request, response);
    }
  });

  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => answer(admit(req) === '/api', 403),
  });
  sockets.on('connection', (socket) => {
    const stop = serve(context, {
      post: (message) => socket.send(message),
      on: (listener) => socket.on('message', (data) => listener(String(data))),
    });
    socket.on('close', stop).on('error', (error) => console.error(`A window was disconnected: ${error.message}`));
  });

  return {
    url: origin + prefix,
    oneTimeUrl: origin + oneTimePrefix,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await uploads.clear();
    },
  };
}
