/**
 * Where things lie in the kernel's memory. The kernel's source imports this file too, so it holds only whole numbers.
 * Places and lengths are in bytes.
 */

/** The units of the two hidden layers, and the most outputs that a network may have. */
export const FIRST_UNITS = 128;
export const SECOND_UNITS = 32;
export const MAX_OUTPUTS = 12;

/** The weights from one feature to the first layer. */
export const ROW_BYTES = 4 * FIRST_UNITS;

/** A network begins with its small dense layers, and then has a row for each feature. */
export const SECOND_WEIGHTS = 0;
export const SECOND_BIASES = SECOND_WEIGHTS + 4 * FIRST_UNITS * SECOND_UNITS;
export const OUTPUT_WEIGHTS = SECOND_BIASES + 4 * SECOND_UNITS;
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + 4 * SECOND_UNITS * MAX_OUTPUTS;
export const FEATURE_ROWS = OUTPUT_BIASES - (OUTPUT_BIASES % ROW_BYTES) + ROW_BYTES;

/**
 * A choice is worked out in consecutive frames: one for the features that all its plays share, and one for each play.
 * A frame begins with the number of its features and their list.
 */
export const MAX_FEATURES = 95;
/** A bit for each unit of the first layer that is above zero. */
export const ACTIVE = 4 * (1 + MAX_FEATURES);
export const OUTPUTS = ACTIVE + FIRST_UNITS / 8;
/** In training, by how much each output was too high. */
export const ERRORS = OUTPUTS + 4 * MAX_OUTPUTS;
export const FIRST_LAYER = ERRORS - (ERRORS % 64) + 64;
export const SECOND_LAYER = FIRST_LAYER + 4 * FIRST_UNITS;
export const FRAME_BYTES = SECOND_LAYER + 4 * SECOND_UNITS;
