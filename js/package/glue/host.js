// Linked into the command by Emscripten, whose names these are. It joins the C library, and sim/support/os/node, to
// the Host that src/command/main.ts passes in.
addToLibrary({
  spar_host_ask__proxy: "sync",
  spar_host_ask__deps: ["$ERRNO_CODES", "$sparConnect"],
  spar_host_ask: (parts, count, reply) => {
    const request = Array.from({ length: count }, (_, index) => {
      const start = HEAPU32[parts / 4 + 2 * index];
      return Buffer.from(HEAPU8.subarray(start, start + HEAPU32[parts / 4 + 2 * index + 1]));
    });
    Module.host.ask(request).then(
      (answer) => {
        for (const part of answer) {
          const start = _spar_host_add_part(reply, part.length);
          HEAPU8.set(part, start);
        }
        _spar_host_finish(reply, 0);
      },
      (error) => _spar_host_finish(reply, ERRNO_CODES[error.code] ?? ERRNO_CODES.EIO),
    );
  },

  $sparConnect__deps: ["$FS", "$NODERAWFS", "$ENV", "$ERRNO_CODES"],
  $sparConnect__postset: "if (!ENVIRONMENT_IS_PTHREAD) sparConnect(Module.host);",
  $sparConnect: (host) => {
    fs = host.fileSystem((code) => code in ERRNO_CODES);
    Object.assign(ENV, host.environment);
    FS.cwd = host.workingFolder;

    const { open, lookup, createStandardStreams } = FS;
    FS.createStandardStreams = () => {
      createStandardStreams();
      for (const number of [0, 1, 2]) FS.getStream(number).tty = host.isTerminal(number);
    };
    // Emscripten refuses O_NOFOLLOW, which std::filesystem::remove_all needs, and takes every file to be seekable.
    const noFollow = 0o400000;
    FS.open = (path, flags, mode) => {
      if (flags & noFollow && FS.isLink(FS.lstat(path).mode)) throw new FS.ErrnoError(ERRNO_CODES.ELOOP);
      const stream = open(path, flags & ~noFollow, mode);
      const kind = FS.fstat(stream.fd).mode;
      stream.seekable = FS.isFile(kind) || FS.isDir(kind);
      return stream;
    };
    // This error leaves a file that has just been removed out of a folder's listing.
    FS.lookup = (parent, name) => {
      try {
        return lookup(parent, name);
      } catch {
        throw new FS.ErrnoError(ERRNO_CODES.EINVAL);
      }
    };
  },

  // The program's paths are never in the form of Windows.
  $PATH: "{ ...nodePath.posix, isAbs: nodePath.posix.isAbsolute, join2: nodePath.posix.join }",

  // Emscripten's own do not ask the system.
  fd_sync__proxy: "sync",
  fd_sync: (number) => {
    try {
      fs.fsyncSync(FS.getStream(number).nfd);
      return 0;
    } catch (error) {
      return ERRNO_CODES[error.code];
    }
  },
  __syscall_faccessat__proxy: "sync",
  __syscall_faccessat: (folder, path, mode) => {
    try {
      fs.accessSync(SYSCALLS.calculateAt(folder, UTF8ToString(path)), mode);
      return 0;
    } catch (error) {
      return -ERRNO_CODES[error.code];
    }
  },
});
