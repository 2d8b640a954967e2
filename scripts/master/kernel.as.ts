/**
 * The networks' arithmetic, in AssemblyScript. `build-kernel.ts` compiles it to WebAssembly.
 *
 * It uses only 32-bit operations that IEEE 754 defines exactly, none fused or relaxed, so every device gets the same
 * bits. The hot loops work on a strip of 32 numbers, held in eight variables so that it stays in registers.
 */
import {
  ACTIVE,
  ERRORS,
  FEATURE_ROWS,
  FIRST_LAYER,
  FRAME_BYTES,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  OUTPUTS,
  ROW_BYTES,
  SECOND_BIASES,
  SECOND_LAYER,
  SECOND_WEIGHTS,
} from '../../src/bots/master/layout';

const VECTOR = 16;
/** The second layer is one strip wide. */
const STRIP = 8 * VECTOR;

function plus(sum: v128, at: usize): v128 {
  return f32x4.add(sum, v128.load(at));
}

function plusTimes(sum: v128, at: usize, factor: v128): v128 {
  return f32x4.add(sum, f32x4.mul(v128.load(at), factor));
}

function addTo(at: usize, vector: v128): void {
  v128.store(at, plus(vector, at));
}

function total(vector: v128): f32 {
  const low = f32x4.extract_lane(vector, 0) + f32x4.extract_lane(vector, 1);
  return low + (f32x4.extract_lane(vector, 2) + f32x4.extract_lane(vector, 3));
}

function dot(left: usize, right: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < STRIP; at += VECTOR) sum = plusTimes(sum, left + at, v128.load(right + at));
  return total(sum);
}

/** Sets a frame's first layer to the sum of its features' rows. */
function sumRows(rows: usize, frame: usize): void {
  const last = frame + 4 * load<i32>(frame);
  for (let strip = 0; strip < ROW_BYTES; strip += STRIP) {
    let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a; // prettier-ignore
    for (let feature = frame + 4; feature <= last; feature += 4) {
      const row = rows + strip + load<i32>(feature) * ROW_BYTES;
      a = f32x4.add(a, v128.load(row, 0));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    storeStrip(frame + FIRST_LAYER + strip, a, b, c, d, e, f, g, h);
  }
}

function storeStrip(at: usize, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128): void {
  v128.store(at, a, 0);
  v128.store(at, b, 16);
  v128.store(at, c, 32);
  v128.store(at, d, 48);
  v128.store(at, e, 64);
  v128.store(at, f, 80);
  v128.store(at, g, 96);
  v128.store(at, h, 112);
}

/** Adds the shared frame's sums to a play's, and marks the units that are above zero. */
function finishFirstLayer(shared: usize, frame: usize): void {
  for (let strip = 0; strip < ROW_BYTES; strip += STRIP) {
    let active = 0;
    for (let at = strip + STRIP - VECTOR; at >= strip; at -= VECTOR) {
      const sum = plus(v128.load(shared + at, FIRST_LAYER), frame + FIRST_LAYER + at);
      v128.store(frame + at, sum, FIRST_LAYER);
      active = (active << 4) | i32x4.bitmask(f32x4.gt(sum, f32x4.splat(0)));
    }
    store<i32>(frame + ACTIVE + (strip >> 5), active);
  }
}

/** Most units of the first layer are off, so only the marked ones are visited. */
function findSecondLayer(network: usize, frame: usize): void {
  let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a; // prettier-ignore
  for (let word = 0; word < ROW_BYTES >> 5; word += 8) {
    for (let active = load<i64>(frame + ACTIVE + word); active !== 0; active &= active - 1) {
      const unit = 8 * word + i32(ctz(active));
      const value = v128.load32_splat(frame + 4 * unit, FIRST_LAYER);
      const row = network + SECOND_WEIGHTS + unit * STRIP;
      a = f32x4.add(a, f32x4.mul(value, v128.load(row, 0)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
      e = f32x4.add(e, f32x4.mul(value, v128.load(row, 64)));
      f = f32x4.add(f, f32x4.mul(value, v128.load(row, 80)));
      g = f32x4.add(g, f32x4.mul(value, v128.load(row, 96)));
      h = f32x4.add(h, f32x4.mul(value, v128.load(row, 112)));
    }
  }
  storeStrip(frame + SECOND_LAYER, a, b, c, d, e, f, g, h);
  for (let at = 0; at < STRIP; at += VECTOR) {
    const sum = plus(v128.load(frame + at, SECOND_LAYER), network + SECOND_BIASES + at);
    v128.store(frame + at, f32x4.pmax(sum, f32x4.splat(0)), SECOND_LAYER);
  }
}

/** Works out the first `outputs` outputs of each play whose frame follows the shared one. */
export function forward(network: usize, outputs: i32, shared: usize, plays: i32): void {
  sumRows(network + FEATURE_ROWS, shared);
  for (let play = 1; play <= plays; play++) {
    const frame = shared + play * FRAME_BYTES;
    sumRows(network + FEATURE_ROWS, frame);
    finishFirstLayer(shared, frame);
    findSecondLayer(network, frame);
    for (let output = 0; output < outputs; output++) {
      const sum = dot(network + OUTPUT_WEIGHTS + output * STRIP, frame + SECOND_LAYER);
      store<f32>(frame + OUTPUTS + 4 * output, sum + load<f32>(network + OUTPUT_BIASES + 4 * output));
    }
  }
}

/** Replaces a frame's second layer by the slopes of the loss at its units. */
function backToSecondLayer(network: usize, gradient: usize, outputs: i32, frame: usize): void {
  for (let at = 0; at < STRIP; at += VECTOR) {
    const values = v128.load(frame + at, SECOND_LAYER);
    let slopes = f32x4.splat(0);
    for (let output = 0; output < outputs; output++) {
      const error = v128.load32_splat(frame + 4 * output, ERRORS);
      const weights = OUTPUT_WEIGHTS + output * STRIP + at;
      slopes = plusTimes(slopes, network + weights, error);
      addTo(gradient + weights, f32x4.mul(values, error));
    }
    slopes = v128.and(slopes, f32x4.gt(values, f32x4.splat(0)));
    v128.store(frame + at, slopes, SECOND_LAYER);
    addTo(gradient + SECOND_BIASES + at, slopes);
  }
  for (let at = 0; at < 4 * outputs; at += 4) {
    const bias = gradient + OUTPUT_BIASES + at;
    store<f32>(bias, load<f32>(bias) + load<f32>(frame + ERRORS + at));
  }
}

/** Replaces a frame's first layer by the slopes of the loss at its units. */
function backToFirstLayer(network: usize, gradient: usize, frame: usize): void {
  for (let at = frame + FIRST_LAYER; at < frame + SECOND_LAYER; at += VECTOR) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
  for (let word = 0; word < ROW_BYTES >> 5; word += 8) {
    for (let active = load<i64>(frame + ACTIVE + word); active !== 0; active &= active - 1) {
      const unit = 8 * word + i32(ctz(active));
      const value = v128.load32_splat(frame + 4 * unit, FIRST_LAYER);
      const row = SECOND_WEIGHTS + unit * STRIP;
      let slope = f32x4.splat(0);
      for (let at = 0; at < STRIP; at += 2 * VECTOR) {
        const a = v128.load(frame + at, SECOND_LAYER);
        const b = v128.load(frame + at, SECOND_LAYER + VECTOR);
        slope = plusTimes(plusTimes(slope, network + row + at, a), network + row + at + VECTOR, b);
        addTo(gradient + row + at, f32x4.mul(value, a));
        addTo(gradient + row + at + VECTOR, f32x4.mul(value, b));
      }
      store<f32>(frame + 4 * unit, total(slope), FIRST_LAYER);
    }
  }
}

/** Adds a frame's first layer to the row of each of its features. */
function addToRows(rows: usize, frame: usize): void {
  const last = frame + 4 * load<i32>(frame);
  for (let strip = 0; strip < ROW_BYTES; strip += STRIP / 2) {
    const from = frame + FIRST_LAYER + strip;
    const a = v128.load(from, 0), b = v128.load(from, 16), c = v128.load(from, 32), d = v128.load(from, 48); // prettier-ignore
    for (let feature = frame + 4; feature <= last; feature += 4) {
      const row = rows + strip + load<i32>(feature) * ROW_BYTES;
      v128.store(row, f32x4.add(a, v128.load(row, 0)), 0);
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
    }
  }
}

/** Adds the gradient of half the squared errors of the plays from `first` up to `end`. It spoils their layers. */
export function backward(network: usize, gradient: usize, outputs: i32, shared: usize, first: i32, end: i32): void {
  for (let at = 0; at < ROW_BYTES; at += VECTOR) v128.store(shared + at, f32x4.splat(0), FIRST_LAYER);
  for (let play = first; play < end; play++) {
    const frame = shared + (play + 1) * FRAME_BYTES;
    backToSecondLayer(network, gradient, outputs, frame);
    backToFirstLayer(network, gradient, frame);
    addToRows(gradient + FEATURE_ROWS, frame);
    for (let at = FIRST_LAYER; at < SECOND_LAYER; at += VECTOR) addTo(shared + at, v128.load(frame + at));
  }
  addToRows(gradient + FEATURE_ROWS, shared);
}

function isZero(row: usize): bool {
  for (let at = 0; at < ROW_BYTES; at += VECTOR) if (v128.any_true(v128.load(row + at))) return false;
  return true;
}

/**
 * One step of Adam with weight decay, which also clears the gradient. The gradient's two running means follow it in
 * memory. Rows without a gradient are left alone.
 */
export function descend(network: usize, gradient: usize, bytes: i32, rate: f32, decay: f32): void {
  const step = f32x4.splat(-rate);
  const kept = f32x4.splat(1 - rate * decay);
  for (let row = 0; row < bytes; row += ROW_BYTES) {
    if (isZero(gradient + row)) continue;
    for (let at = row; at < row + ROW_BYTES; at += VECTOR) {
      // The tiny term keeps the means of an idle unit from becoming subnormal numbers, which are very slow.
      const slope = plus(f32x4.splat(1e-12), gradient + at);
      const mean = plusTimes(f32x4.mul(slope, f32x4.splat(0.1)), gradient + bytes + at, f32x4.splat(0.9));
      const square = f32x4.mul(f32x4.mul(slope, slope), f32x4.splat(0.005));
      const meanSquare = plusTimes(square, gradient + 2 * bytes + at, f32x4.splat(0.995));
      const change = f32x4.div(f32x4.mul(mean, step), f32x4.add(f32x4.sqrt(meanSquare), f32x4.splat(1e-3)));
      v128.store(network + at, plusTimes(change, network + at, kept));
      v128.store(gradient + at, f32x4.splat(0));
      v128.store(gradient + bytes + at, mean);
      v128.store(gradient + 2 * bytes + at, meanSquare);
    }
  }
}
