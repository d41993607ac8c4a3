// The reader's model, in the worker. The engine asks for scores in the middle of a move and cannot wait for a
// promise, so this calls onnxruntime's WebAssembly module itself, which its own API wraps in promises.

const ERRORS_ONLY = 3;
const ALL_OPTIMIZATIONS = 99;
const INT32 = 6;
const ON_CPU = 1;
const LOGITS = 4;

/**
 * @param {import("./types.js").ModelFiles} files
 * @param {typeof fetch} fetchFile
 * @param {(done: number) => void} onProgress
 */
export async function loadModel(files, fetchFile, onProgress) {
  let bytes = 0;

  /** @param {string} name */
  async function unpacked(name) {
    const response = await fetchFile(files.folder + name);
    if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
    const counting = new TransformStream({
      transform(chunk, next) {
        onProgress((bytes += chunk.length) / files.bytes);
        next.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  const [wasmBinary, graph, vocabulary] = await Promise.all(
    ["runtime.bin", "graph.bin", "vocabulary.bin"].map(unpacked),
  );
  // Last, since a browser does not try a module again once it has failed to come.
  const module = await import(`${files.folder}runtime.js`);
  const runtime = await module.default({ wasmBinary, numThreads: 1, locateFile: String });
  return { vocabulary, logitsOf: sessionOf(runtime, graph) };
}

/** @param {any} ort @param {Uint8Array} graph @returns {(pieces: Iterable<number>) => number[]} */
function sessionOf(ort, graph) {
  /** @param {number} address */
  const read = (address) => ort.HEAPU32[address >>> 2];
  /** @param {...number} values */
  const onStack = (...values) => {
    const address = ort.stackAlloc(4 * values.length);
    ort.HEAPU32.set(values, address >>> 2);
    return address;
  };
  /** @param {Uint8Array} data */
  const onHeap = (data) => {
    const address = ort._malloc(data.length);
    if (!address) throw new RangeError("out of memory");
    ort.HEAPU8.set(data, address);
    return address;
  };
  const failure = () => {
    const message = onStack(0);
    ort._OrtGetLastError(onStack(0), message);
    return new Error(`onnxruntime: ${ort.UTF8ToString(read(message))}`);
  };

  if (ort._OrtInit(1, ERRORS_ONLY)) throw failure();
  const options = ort._OrtCreateSessionOptions(
    ALL_OPTIMIZATIONS,
    true,
    false,
    0,
    false,
    0,
    0,
    ERRORS_ONLY,
    0,
    0,
  );
  const stored = onHeap(graph);
  const session = ort._OrtCreateSession(stored, graph.length, options);
  ort._free(stored);
  if (!session) throw failure();
  const [inputName, outputName] = ["pieces", "logits"].map((name) =>
    onHeap(new TextEncoder().encode(`${name}\0`)),
  );

  return ([...pieces]) => {
    const stack = ort.stackSave();
    const { length } = pieces;
    const input = ort._OrtCreateTensor(INT32, onStack(...pieces), 4 * length, onStack(length), 1, ON_CPU);
    const [output, data, shape] = [onStack(0), onStack(0), onStack(0)];
    if (ort._OrtRun(session, onStack(inputName), onStack(input), 1, onStack(outputName), 1, output, 0))
      throw failure();
    if (ort._OrtGetTensorData(read(output), onStack(0), data, shape, onStack(0))) throw failure();
    const logits = [...new Float32Array(ort.HEAPU8.buffer, read(data), LOGITS)];
    ort._OrtFree(read(shape));
    ort._OrtReleaseTensor(read(output));
    ort._OrtReleaseTensor(input);
    ort.stackRestore(stack);
    return logits;
  };
}
