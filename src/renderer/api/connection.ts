import { createBirpc } from 'birpc';
import { createSignal } from 'solid-js';
import { type Channel, type MainSide, type Outcome, WIRE, type WindowSide } from '../../shared/api/wire';
import { desktop } from './desktop';

const [connected, setConnected] = createSignal(true);

/** False once the browser host's process has gone. */
export { connected };

const LOST: Outcome = {
  failure: { code: 'disconnected', message: 'Nanoframe is no longer running, so this page cannot save or simulate.' },
};

function openSocket(onClose: () => void): Channel {
  const socket = new WebSocket(new URL('api', location.href.replace(/^http/, 'ws')));
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  socket.addEventListener('close', onClose);
  return {
    post(message) {
      // A message sent as the page closes has to leave at once.
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
      else void opened.then(() => socket.send(message));
    },
    on: (listener) => socket.addEventListener('message', ({ data }) => listener(data)),
  };
}

export function connect(windowSide: WindowSide): MainSide {
  const { post, on } =
    desktop ??
    openSocket(() => {
      setConnected(false);
      main.$close();
    });
  const main = createBirpc<MainSide, WindowSide>(windowSide, { ...WIRE, post, on, eventNames: ['cancel'] });
  return {
    call: (...args) => main.call(...args).catch((error) => (main.$closed ? LOST : Promise.reject(error))),
    cancel(id) {
      if (!main.$closed) void main.cancel(id);
    },
  };
}
