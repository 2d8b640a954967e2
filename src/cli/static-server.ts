import compression from 'compression';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

export function staticServer(folder: string): Server {
  const compress = compression({ threshold: 256 }) as Middleware;
  const files = sirv(folder, {
    // Looks at the disk on each request, so that a new build needs no restart.
    dev: true,
    etag: true,
    onNoMatch: (_, response) => refuse(response, 404, 'Not found'),
    setHeaders(response, path) {
      // An asset's name changes with its content. Everything else must be checked for an update.
      const isAsset = path.startsWith('/assets/') && !path.includes('..');
      response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  return createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Method not allowed');
    }
    // Every file is small and may be compressed, so it is always sent whole.
    delete request.headers.range;
    compress(request, response, () => files(request, response));
  });
}

export function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
      reject(new Error(`Port ${port} ${cause}. Choose another with --port.`));
    });
    server.listen(port, '127.0.0.1', resolve);
  });
}
