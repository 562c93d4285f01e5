// The products of winograd.c's backward pass on Intel's matrix unit, which is
// several times as fast as its vector one. Each 32 bits hold two bfloat16 numbers.
//
// Registers 0 to 2 hold sums. 3 and 4 hold factors that are 16 pairs deep, and 5 and 6
// factors that are 8 deep, so that one product of each kind covers WIDTH channels.

#include <asm/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

_Static_assert(WIDTH == 48 && CHUNK == 32, "the registers' shapes follow from these");

// Shapes the registers, or reports that the system does not let us use them.
static int amx_begin(void) {
  enum { TILE_DATA = 18 };
  static const struct {
    _Alignas(64) uint8_t palette[16];
    uint16_t bytes[16];
    uint8_t rows[16];
  } shapes = {{1}, {64, 64, 64, 64, 64, 32, 64}, {16, 16, 16, 16, 16, 16, 8}};
  if (syscall(SYS_arch_prctl, ARCH_REQ_XCOMP_PERM, TILE_DATA) != 0) return 0;
  _tile_loadconfig(&shapes);
  return 1;
}

// The compiler does not know that the unit's loads read memory.
#define FLUSH() __asm__ volatile("" ::: "memory")
// Does something for each register of sums, and the first of its 16 channels.
#define EACH_SUM(DO) DO(0, 0) DO(1, 16) DO(2, 32)
#define STORE_SUM(r, c) _tile_stored(r, out + c, out_row * sizeof(float));

// Transposes 16 channels of the first `pairs` patches. The others count as zero.
INLINE void transpose(const float *in, int pairs, vec *out) {
  const mask low = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
  vec rows[16];
  _Pragma("GCC unroll 16") for (int i = 0; i < 16; i++) {
    rows[i] = i < pairs ? *(const vec *)(in + i * PATCH) : (vec){0};
  }
  UNROLL for (int round = 0; round < 4; round++) {
    vec mixed[16];
    UNROLL for (int i = 0; i < 8; i++) {
      mixed[2 * i] = __builtin_shuffle(rows[i], rows[i + 8], low);
      mixed[2 * i + 1] = __builtin_shuffle(rows[i], rows[i + 8], low + 8);
    }
    _Pragma("GCC unroll 16") for (int i = 0; i < 16; i++) rows[i] = mixed[i];
  }
  _Pragma("GCC unroll 16") for (int i = 0; i < 16; i++) out[i] = rows[i];
}

// Adds to the gradient of one cell's weights, from the inputs and gradients of pairs of patches.
INLINE void amx_weights(const float *in, int width, const float *gradients, int pairs, float *out) {
  enum { out_row = WIDTH };
  _Alignas(64) vec turned[WIDTH];
  for (int i = 0; i < width; i += 16) transpose(in + i, pairs, turned + i);
  FLUSH();
  for (int i = 0; i < width; i += 16, out += 16 * WIDTH) {
    prefetch(out + width * WIDTH, 16 * WIDTH);
    _tile_loadd(3, turned + i, sizeof(vec));
#define ADD(r, c)                                       \
  _tile_loadd(r, out + c, out_row * sizeof(float));     \
  _tile_loadd(4, gradients + c, PATCH * sizeof(float)); \
  _tile_dpbf16ps(r, 3, 4);
    EACH_SUM(ADD)
    EACH_SUM(STORE_SUM)
  }
}

// Sets the gradient at one cell's inputs, for 16 patches.
INLINE void amx_inputs(const float *gradients, const float *flipped, float *out) {
  enum { out_row = PATCH };
  FLUSH();
  _tile_loadd(3, gradients, PATCH * sizeof(float));
  _tile_loadd(5, gradients + 16, PATCH * sizeof(float));
#define SET(r, c)                                                  \
  _tile_zero(r);                                                   \
  _tile_loadd(4, flipped + c, WIDTH * sizeof(float));              \
  _tile_loadd(6, flipped + 16 * WIDTH + c, WIDTH * sizeof(float)); \
  _tile_dpbf16ps(r, 3, 4);                                         \
  _tile_dpbf16ps(r, 5, 6);
  EACH_SUM(SET)
  EACH_SUM(STORE_SUM)
  FLUSH();
}
