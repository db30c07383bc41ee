/* A recording is all that a firmware put on its panel's bus, for some frames of each of its scenes.
 * An entry is a kind, then a number and a size of 4 bytes each, low byte first, then the bytes. */
#ifndef FIRMWARE_RECORDING_H
#define FIRMWARE_RECORDING_H

#define RECORDING_FILE "recording.bin"
#define RECORDED_FRAMES 16
#define ENTRY_HEAD_BYTES 9

typedef enum entry_kind { ENTRY_COMMAND, ENTRY_PIXELS, ENTRY_DELAY, ENTRY_FRAME_END } entry_kind;

#endif
