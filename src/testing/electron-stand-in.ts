import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** As much of the `electron` module as the host and the preload use, with the rules of timing that its docs state. */
export function electronStandIn({ isFirstInstance = true } = {}) {
  let isReady = false;
  const app = Object.assign(new EventEmitter(), {
    whenReady: () => new Promise((resolve) => (isReady ? resolve(undefined) : app.once('ready', resolve))),
    requestSingleInstanceLock: vi.fn(() => isFirstInstance),
    setPath: vi.fn(() => needs(false, 'app.setPath')),
    quit: vi.fn(),
    exit: vi.fn(),
  });
  function needs(ready: boolean, what: string) {
    if (isReady !== ready) throw new Error(`${what} was called ${ready ? 'before' : 'after'} the app was ready`);
  }

  const ipcRenderer = new EventEmitter();
  const windows: BrowserWindow[] = [];
  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => windows.filter((window) => !window.destroyed);
    options;
    url = '';
    destroyed = false;
    handlers = new Map();
    webContents = Object.assign(new EventEmitter(), {
      ipc: Object.assign(new EventEmitter(), { handle: (channel, handler) => this.handlers.set(channel, handler) }),
      send: (channel, value) => setImmediate(() => ipcRenderer.emit(channel, {}, structuredClone(value))),
      setWindowOpenHandler: vi.fn(),
    });
    focus = vi.fn();
    restore = vi.fn();
    isMinimized = () => true;
    isDestroyed = () => this.destroyed;

    constructor(options) {
      super();
      needs(true, 'new BrowserWindow');
      this.options = options;
      windows.push(this);
    }

    async loadURL(url: string) {
      this.url = url;
    }

    close() {
      const event = { preventDefault: vi.fn() };
      this.emit('close', event);
      if (event.preventDefault.mock.calls.length === 0) this.destroy();
    }

    destroy() {
      this.destroyed = true;
      this.emit('closed');
      app.emit('window-all-closed');
    }
  }

  const fromPage = () => ({ senderFrame: { url: windows[0].url } });
  const defaultSession = { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() };
  const exposed = {};
  return {
    windows,
    exposed,
    becomeReady() {
      isReady = true;
      app.emit('ready');
    },
    main: {
      app,
      BrowserWindow,
      nativeTheme: {},
      dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showMessageBox: vi.fn(), showErrorBox: vi.fn() },
      Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
      protocol: {
        registerSchemesAsPrivileged: vi.fn(() => needs(false, 'registerSchemesAsPrivileged')),
        handle: vi.fn(() => needs(true, 'protocol.handle')),
      },
      session: {
        get defaultSession() {
          needs(true, 'session.defaultSession');
          return defaultSession;
        },
      },
    },
    renderer: {
      contextBridge: { exposeInMainWorld: (name, api) => Object.assign(exposed, { [name]: api }) },
      webUtils: { getPathForFile: (file) => `/picked/${file.name}` },
      ipcRenderer: Object.assign(ipcRenderer, {
        send: (channel, value) => windows[0].webContents.ipc.emit(channel, fromPage(), structuredClone(value)),
        invoke: async (channel, value) => windows[0].handlers.get(channel)(fromPage(), structuredClone(value)),
      }),
    },
  };
}
