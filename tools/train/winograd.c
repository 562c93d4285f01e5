// A 3x3 convolution and its gradients by Winograd's F(5x5, 3x3), which needs
// under a quarter of the multiplications of PyTorch's direct CPU convolution.
// winograd.py compiles and calls it.
//
// Activations are rows of channels, one row a point. `tiles` lists, for each
// 7x7 patch, the rows of its 49 points, with -1 for those off the board, and
// then the number of its board. The count of patches is a multiple of ROWS.
//
// Where the processor can, gradients are multiplied as bfloat16, at twice the
// speed. That adds noise of a few percent, far less than a batch has anyway.

#include <stddef.h>
#include <stdint.h>

#ifdef __AVX512F__
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
enum { WIDTH = 48, SIDE = 7, INNER = 5, CELLS = 49, ROWS = 4, CHUNK = 32 };
// A patch has a spare cell in front, so that each product can overwrite the cell before its own.
enum { PATCH = (CELLS + 1) * WIDTH + 16, ENTRY = CELLS + 1 };

typedef float vec __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int mask __attribute__((vector_size(4 * LANES)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 8")

// In the backward pass the 32 bits of a float hold PACK numbers.
#ifdef __AVX512BF16__
#include <immintrin.h>
enum { PACK = 2 };

INLINE vec packed_product(vec sum, float a, vec b) {
  return _mm512_dpbf16_ps(sum, (__m512bh)_mm512_set1_ps(a), (__m512bh)b);
}

// Packs each lane of one vector with the same lane of the next.
INLINE vec pack_patches(const vec *v) {
  static const short order[] = {0, 16, 1, 17, 2,  18, 3,  19, 4,  20, 5,  21, 6,  22, 7,  23,
                                8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31};
  return (vec)_mm512_permutexvar_epi16(_mm512_loadu_si512(order),
                                       (__m512i)_mm512_cvtne2ps_pbh(v[1], v[0]));
}

// Packs neighbouring lanes.
INLINE void pack_channels(float *out, vec v) {
  _mm256_storeu_ps(out, (__m256)_mm512_cvtneps_pbh(v));
}
#else
enum { PACK = 1 };
INLINE vec packed_product(vec sum, float a, vec b) { return sum + a * b; }
INLINE vec pack_patches(const vec *v) { return *v; }
INLINE void pack_channels(float *out, vec v) { *(vec *)out = v; }
#endif

int packing(void) { return PACK; }

// Scratch for one chunk of patches. Training runs on one thread.
static _Alignas(64) float patches[CHUNK * PATCH], paired[2][CHUNK / PACK * PATCH];
static _Alignas(64) const float zeros[WIDTH];
static _Alignas(64) float discard[WIDTH];

// The transforms along one axis, as in services/bot/internal/nn/kernels_portable.go.
INLINE void spread(const vec *d, vec *out) {
  const vec a0 = d[2] - 4 * d[0], a1 = d[3] - 4 * d[1], a2 = d[4] - 4 * d[2];
  const vec a3 = d[5] - 4 * d[3], a4 = d[6] - 4 * d[4];
  const vec b1 = d[3] - d[1], b2 = d[4] - d[2], b3 = d[5] - d[3];
  out[0] = a3 - a1 - 0.5f * (a2 - a0);
  out[1] = a3 + 0.5f * (a2 - a1);
  out[2] = a3 - 1.5f * a2 + 0.5f * a1;
  out[3] = b3 - b1 + 1.5f * b2;
  out[4] = b3 + b1 - 2.5f * b2;
  out[5] = a3 - a1;
  out[6] = a4 - a2 - 0.5f * (a3 - a1);
}

INLINE void gather(const vec *m, vec *out) {
  const vec s1 = m[1] + m[2], t1 = m[1] - m[2], s2 = m[3] + m[4], t2 = m[3] - m[4];
  out[0] = m[0] + s1 + s2 + m[5];
  out[1] = t1 + 2 * t2 + m[5] / 2;
  out[2] = s1 + 4 * s2 + m[5] / 4;
  out[3] = t1 + 8 * t2 + m[5] / 8;
  out[4] = s1 + 16 * s2 + m[5] / 16 + m[6];
}

// Their transposes, which carry gradients back.
INLINE void unspread(const vec *g, vec *out) {
  const vec t = g[0] + g[5] - 0.5f * g[6], a1 = 0.5f * (g[2] - g[1]) - t;
  const vec a2 = 0.5f * (g[1] - g[0]) - 1.5f * g[2] - g[6], a3 = t + g[1] + g[2];
  const vec b2 = 1.5f * g[3] - 2.5f * g[4];
  out[0] = -2 * g[0];
  out[1] = g[3] - g[4] - 4 * a1;
  out[2] = 0.5f * g[0] - b2 - 4 * a2;
  out[3] = a1 - 4 * a3 - 2 * g[3];
  out[4] = a2 + b2 - 4 * g[6];
  out[5] = a3 + g[3] + g[4];
  out[6] = g[6];
}

INLINE void ungather(const vec *g, vec *out) {
  const vec s1 = g[0] + g[2] + g[4], t1 = g[1] + g[3];
  const vec s2 = g[0] + 4 * g[2] + 16 * g[4], t2 = g[1] + 4 * g[3];
  out[0] = g[0];
  out[1] = s1 + t1;
  out[2] = s1 - t1;
  out[3] = s2 + 2 * t2;
  out[4] = s2 - 2 * t2;
  out[5] = g[0] + g[1] / 2 + g[2] / 4 + g[3] / 8 + g[4] / 16;
  out[6] = g[4];
}

// Applies mix along both axes of a patch, whose cell (y, x) is read by LOAD and written by STORE.
#define TRANSFORM(mix, outs, ins, LOAD, STORE)                  \
  do {                                                          \
    vec half[SIDE][SIDE], line[SIDE], done[SIDE];               \
    for (int y = 0; y < (ins); y++) {                           \
      UNROLL for (int x = 0; x < (ins); x++) line[x] = LOAD;    \
      mix(line, half[y]);                                       \
    }                                                           \
    for (int x = 0; x < (outs); x++) {                          \
      UNROLL for (int y = 0; y < (ins); y++) line[y] = half[y][x]; \
      mix(line, done);                                          \
      UNROLL for (int y = 0; y < (outs); y++) STORE;            \
    }                                                           \
  } while (0)

#define CELL(patch) (*(vec *)((patch) + (y * SIDE + x) * WIDTH + c))
#define INSIDE(tile) ((tile)[(y + 1) * SIDE + x + 1])

// Returns a row, or for -1 the stand-in. A branch here would often be mispredicted.
INLINE float *row_or(const float *rows, int row, int width, const float *stand_in) {
  const intptr_t real = (intptr_t)rows + (intptr_t)row * width * (intptr_t)sizeof(float);
  return (float *)(real ^ ((real ^ (intptr_t)stand_in) & (row >> 31)));
}

INLINE vec load(const float *rows, int row, int width, int c) {
  return *(const vec *)(row_or(rows, row, width, zeros) + c);
}

INLINE vec *at(float *rows, int row, int c) {
  return (vec *)(row_or(rows, row, WIDTH, discard) + c);
}

INLINE vec where_positive(vec test, vec value) { return (vec)((test > 0) & (mask)value); }

// Multiplies ROWS rows of a by `depth` rows of b, and stores or adds the result.
INLINE void multiply(int packed, const float *a, int a_row, int a_step, const float *b, int b_row,
                     int depth, float *out, int out_row, int add) {
  for (int c = 0; c < WIDTH; c += 3 * LANES) {
    vec sum[ROWS][3];
    UNROLL for (int i = 0; i < ROWS; i++) {
      UNROLL for (int j = 0; j < 3; j++) {
        sum[i][j] = add ? ((vec *)(out + i * out_row + c))[j] : (vec){0};
      }
    }
    _Pragma("GCC unroll 2") for (ptrdiff_t k = 0; k < depth; k++) {
      const vec *row = (const vec *)(b + k * b_row + c);
      UNROLL for (int i = 0; i < ROWS; i++) {
        const float x = a[i * a_row + k * a_step];
        UNROLL for (int j = 0; j < 3; j++) {
          if (packed) sum[i][j] = packed_product(sum[i][j], x, row[j]);
          else sum[i][j] += x * row[j];
        }
      }
    }
    UNROLL for (int i = 0; i < ROWS; i++) {
      UNROLL for (int j = 0; j < 3; j++) ((vec *)(out + i * out_row + c))[j] = sum[i][j];
    }
  }
}

// Sets out = a b, for a small a whose rows are a multiple of ROWS, and a wide b.
void product(const float *a, int rows, int depth, const float *b, int columns, float *out) {
  for (int i = 0; i < rows; i += ROWS) {
    for (int c = 0; c < columns; c += WIDTH) {
      multiply(0, a + i * depth, depth, 1, b + c, columns, depth, out + i * columns + c,
               columns, 0);
    }
  }
}

// Fetches floats ahead of their use.
INLINE void prefetch(const float *from, int count) {
  for (int i = 0; i < count; i += 16) __builtin_prefetch(from + i);
}

// Fetches the rows of one cell of ROWS patches, unless a neighbouring patch has it inside.
INLINE void prefetch_rows(const float *rows, int width, const int *tile, int cell) {
  if (!rows || cell % SIDE % (SIDE - 1) == 0 || cell / SIDE % (SIDE - 1) == 0) return;
  UNROLL for (int t = 0; t < ROWS; t++) {
    const int row = tile[t * ENTRY + cell];
    const float *from = row_or(rows, row, width, zeros);
    UNROLL for (int i = 0; i < WIDTH; i += 16) __builtin_prefetch(from + i, 0, 2);
  }
}

// Sets out = relu(convolution of in + the board's bias + skip). skip may be null.
void forward(const int *tiles, int count, const float *in, int width, const float *weights,
             const float *bias, const float *skip, float *out) {
  for (; count > 0; count -= CHUNK, tiles += CHUNK * ENTRY) {
    const int n = count < CHUNK ? count : CHUNK;
    for (int t = 0; t < n; t++) {
      for (int c = 0; c < width; c += LANES) {
        TRANSFORM(spread, SIDE, SIDE, load(in, tiles[t * ENTRY + y * SIDE + x], width, c),
                  CELL(patches + t * PATCH + WIDTH) = done[y]);
      }
    }
    for (int cell = 0; cell < CELLS; cell++) {
      const float *matrix = weights + cell * width * WIDTH;
      for (int t = 0; t < n; t += ROWS) {
        float *product = patches + t * PATCH + cell * WIDTH;
        prefetch(matrix + (width + t * width / CHUNK) * WIDTH, width * WIDTH * ROWS / CHUNK);
        prefetch_rows(out, WIDTH, tiles + t * ENTRY, cell);
        prefetch_rows(skip, WIDTH, tiles + t * ENTRY, cell);
        if (CHUNK + t < count) prefetch_rows(in, width, tiles + (CHUNK + t) * ENTRY, cell);
        multiply(0, product + WIDTH, PATCH, 1, matrix, WIDTH, width, product, PATCH, 0);
      }
    }
    for (int t = 0; t < n; t++) {
      const int *tile = tiles + t * ENTRY;
      for (int c = 0; c < WIDTH; c += LANES) {
        const vec added = load(bias, tile[CELLS], WIDTH, c);
        TRANSFORM(gather, INNER, SIDE, CELL(patches + t * PATCH), {
          const vec sum = done[y] + added + load(skip, INSIDE(tile) | -!skip, WIDTH, c);
          *at(out, INSIDE(tile), c) = where_positive(sum, sum);
        });
      }
    }
  }
}

// Transforms the inputs of n patches, packed patch with patch.
static void spread_inputs(const int *tiles, int n, const float *in, int width) {
  vec cells[SIDE][SIDE][PACK];
  for (int t = 0; t < n; t += PACK) {
    for (int c = 0; c < width; c += LANES) {
      for (int i = 0; i < PACK; i++) {
        TRANSFORM(spread, SIDE, SIDE, load(in, tiles[(t + i) * ENTRY + y * SIDE + x], width, c), {
          cells[y][x][i] = done[y];
          if (i == PACK - 1) CELL(paired[0] + t / PACK * PATCH) = pack_patches(cells[y][x]);
        });
      }
    }
  }
}

// Takes the gradients of n patches through the relu and transforms them, packed both ways.
static void spread_gradients(const int *tiles, int n, const float *out, float *d_out,
                             float *d_bias) {
  vec cells[SIDE][SIDE][PACK];
  for (int t = 0; t < n; t += PACK) {
    for (int c = 0; c < WIDTH; c += LANES) {
      for (int i = 0; i < PACK; i++) {
        const int *tile = tiles + (t + i) * ENTRY;
        float *pair = paired[1] + t / PACK * PATCH;
        float *own = patches + (t + i) * PATCH + WIDTH + c / PACK;
        TRANSFORM(ungather, SIDE, INNER,
                  *at(d_out, INSIDE(tile), c) = where_positive(load(out, INSIDE(tile), WIDTH, c),
                                                               load(d_out, INSIDE(tile), WIDTH, c)),
                  {
                    cells[y][x][i] = done[y];
                    pack_channels(own + (y * SIDE + x) * WIDTH, done[y]);
                    if (i == PACK - 1) CELL(pair) = pack_patches(cells[y][x]);
                  });
        // The second node is 1, so this cell is the sum of the tile.
        *at(d_bias, tile[CELLS], c) += cells[1][1][i];
      }
    }
  }
}

#if defined(__AMX_BF16__) && defined(__linux__)
#include "amx.h"
#else
static int amx_begin(void) { return 0; }
#define amx_weights(...) (void)0
#define amx_inputs(...) (void)0
#endif

// Turns d_out into the gradient inside forward's relu, and adds to d_bias, to d_weights and, unless
// it is null, to d_in. `flipped` is the weights, packed, with inputs and outputs swapped.
// Only an input of WIDTH channels can have a d_in.
void backward(const int *tiles, int count, const float *in, int width, const float *flipped,
              const float *out, float *d_out, float *d_bias, float *d_weights, float *d_in) {
  enum { MATRIX = WIDTH / PACK * WIDTH };
  const int amx = amx_begin();
  for (; count > 0; count -= CHUNK, tiles += CHUNK * ENTRY) {
    const int n = count < CHUNK ? count : CHUNK;
    spread_inputs(tiles, n, in, width);
    spread_gradients(tiles, n, out, d_out, d_bias);
    for (int cell = 0; cell < CELLS; cell++) {
      float *sums = d_weights + cell * width * WIDTH;
      const float *inputs = paired[0] + cell * WIDTH, *gradients = paired[1] + cell * WIDTH;
      if (amx) {
        amx_weights(inputs, width, gradients, n / PACK, sums);
      } else {
        for (int i = 0; i < width; i += ROWS) {
          prefetch(sums + (width + i) * WIDTH, ROWS * WIDTH);
          multiply(1, inputs + i, 1, PATCH, gradients, PATCH, n / PACK, sums + i * WIDTH, WIDTH, 1);
        }
      }
      for (int t = 0; d_in && t < n; t += ROWS) {
        float *product = patches + t * PATCH + cell * WIDTH;
        prefetch(flipped + (cell + 1) * MATRIX + t * MATRIX / CHUNK, MATRIX * ROWS / CHUNK);
        prefetch_rows(d_in, WIDTH, tiles + t * ENTRY, cell);
        if (CHUNK + t < count) {
          prefetch_rows(in, width, tiles + (CHUNK + t) * ENTRY, cell);
          prefetch_rows(out, WIDTH, tiles + (CHUNK + t) * ENTRY, cell);
          prefetch_rows(d_out, WIDTH, tiles + (CHUNK + t) * ENTRY, cell);
        }
        if (!amx) {
          multiply(1, product + WIDTH, PATCH, 1, flipped + cell * MATRIX, WIDTH, WIDTH / PACK,
                   product, PATCH, 0);
        } else if (t % 16 == 0) {
          amx_inputs(product + WIDTH, flipped + cell * MATRIX, product);
        }
      }
    }
    for (int t = 0; d_in && t < n; t++) {
      for (int c = 0; c < WIDTH; c += LANES) {
        TRANSFORM(unspread, SIDE, SIDE, CELL(patches + t * PATCH),
                  *at(d_in, tiles[t * ENTRY + y * SIDE + x], c) += done[y]);
      }
    }
  }
}
