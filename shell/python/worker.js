// One team's interpreter. It has no origin and, by the policy of its frame, no network.
(() => {
  const MOST_MEMORY = 256 * 2 ** 20;
  const MOST_WRITTEN = 64 * 2 ** 20;
  const NO_SPACE = 51;
  const reply = self.postMessage.bind(self);
  let chance = 0;

  // Python's allocator then raises MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };

  // All that Python calls unpredictable comes from here, such as a generator that is given no seed.
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let place = 0; place < bytes.length; place++) {
      chance = (Math.imul(chance, 1664525) + 1013904223) >>> 0;
      bytes[place] = chance >>> 24;
    }
    return array;
  };

  /**
   * Files are kept outside Python's own memory.
   * @param {any} files Emscripten's file system.
   */
  function limitFiles(files) {
    let written = 0;
    const memory = files.filesystems.MEMFS;
    for (const name of ["expandFileStorage", "resizeFileStorage"]) {
      const resize = memory[name];
      /** @type {(node: any, size: number) => void} */
      memory[name] = (node, size) => {
        if (written + size - node.usedBytes > MOST_WRITTEN) throw new files.ErrnoError(NO_SPACE);
        written += size - node.usedBytes;
        resize(node, size);
      };
    }
    return () => {
      written = 0;
    };
  }

  /**
   * Gives the buffers' memory back at once, by sending them to nobody. Chromium collects a worker's garbage too late
   * for twenty that start together, and `transfer(0)` does not free a buffer that was read from a Blob.
   * @param {ArrayBuffer[]} buffers
   */
  function free(buffers) {
    const { port1, port2 } = new MessageChannel();
    port1.postMessage(null, buffers);
    port1.close();
    port2.close();
  }

  /**
   * Keeps no copy of what has been loaded, since each team would have its own.
   * @type {(files: any, runner: any, wheel: ArrayBuffer) => void}
   */
  function importNumpy(files, runner, wheel) {
    const { Module } = WebAssembly;
    // Emscripten holds on to a library's bytes after it has compiled them.
    WebAssembly.Module = new Proxy(Module, {
      construct(_, [bytes]) {
        const compiled = new Module(bytes);
        free([bytes.buffer]);
        return compiled;
      },
    });
    files.writeFile("/numpy.whl", new Uint8Array(wheel), { canOwn: true });
    const loaded = ["/numpy.whl", ...runner.get("import_numpy")("/numpy.whl")];
    free(loaded.flatMap((path) => files.lookupPath(path).node.contents?.buffer ?? []));
    for (const path of loaded) files.unlink(path);
    WebAssembly.Module = Module;
  }

  /** @param {{ runtime: Record<string, Blob>, files: [string, Uint8Array][] }} start */
  async function start({ runtime, files }) {
    /** @param {string} name */
    const load = (name) => import(URL.createObjectURL(new Blob([runtime[name]], { type: "text/javascript" })));
    /** @type {ArrayBuffer[]} */
    const fetched = [];
    self.fetch = async (address) => {
      const file = runtime[`${address}`.replace(/.*\//, "")];
      if (!file) throw new TypeError("There is no network here.");
      const bytes = await file.arrayBuffer();
      fetched.push(bytes);
      return Object.assign(new Response(), { arrayBuffer: async () => bytes });
    };
    // From bytes, since a browser then shares the compiled code among the teams.
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const bytes = await (await source).arrayBuffer();
      return WebAssembly.instantiate(bytes, imports).catch((error) => {
        reply(false);
        throw error;
      });
    };
    const python = await (await load("pyodide.mjs")).loadPyodide({
      indexURL: "https://python.invalid/",
      createPyodideModule: (await load("pyodide.asm.mjs")).default,
      lockFileContents: await runtime["pyodide-lock.json"].text(),
      jsglobals: Object.create(null),
      env: { PYTHONHASHSEED: "0" },
      stdout() {},
      stderr() {},
    });
    free(fetched.splice(0));
    const runner = python.toPy({});
    python.runPython(await runtime["runner.py"].text(), { globals: runner });
    python.FS.mkdirTree("/original");
    for (const [path, bytes] of files) {
      python.FS.mkdirTree(`/original/${path}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/original/${path}`, bytes, { canOwn: true });
    }
    const sources = files.filter(([path]) => /\.py$/i.test(path));
    if (sources.some(([, bytes]) => new TextDecoder().decode(bytes).includes("numpy")))
      importNumpy(python.FS, runner, await runtime["numpy.whl"].arrayBuffer());
    for (const name of ["js", "pyodide_js"]) python.unregisterJsModule(name);
    python.runPython("import sys; [sys.modules.pop(name, None) for name in ('js', 'pyodide_js', 'pyodide_js._api')]");

    const answer = runner.get("answer");
    const countAfresh = limitFiles(python.FS);
    self.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      const { job, seed } = JSON.parse(data);
      chance = seed;
      if (job === "load") countAfresh();
      try {
        reply(answer(data));
      } catch (error) {
        reply(JSON.stringify({ fault: "crash", is_fatal: true, output: `${error}`.slice(-2000) }));
      }
    };
  }

  self.onmessage = (/** @type {MessageEvent} */ { data }) =>
    start(data).then(
      () => reply(true),
      () => reply(false),
    );
})();
