// A 3x3 convolution and its gradients by Winograd's F(5x5, 3x3), which needs
// under a quarter of the multiplications of PyTorch's direct CPU convolution.
// winograd.py compiles and calls it.
//
// Activations are rows of channels, one row a point. `tiles` lists, for each
// 7x7 patch, the rows of its 49 points, with -1 for those off the board. The
// count of patches is a multiple of ROWS.

#include <stddef.h>
#include <string.h>

#ifdef __AVX512F__
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
enum { WIDTH = 48, SIDE = 7, INNER = 5, CELLS = 49, ROWS = 4, CHUNK = 32 };
enum { PATCH = CELLS * WIDTH };

typedef float vec __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int mask __attribute__((vector_size(4 * LANES)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 8")

static const float SPREAD[SIDE][SIDE] = {
    {-2, 4, 2.5f, -5, -0.5f, 1, 0}, {0, 2, -2, -4.5f, 0.5f, 1, 0}, {0, -2, 6, -3.5f, -1.5f, 1, 0},
    {0, 1, -1.5f, -2, 1.5f, 1, 0},  {0, -1, 2.5f, 0, -2.5f, 1, 0}, {0, 4, 0, -5, 0, 1, 0},
    {0, -2, 4, 2.5f, -5, -0.5f, 1}};
static const float GATHER[INNER][SIDE] = {{1, 1, 1, 1, 1, 1, 0},
                                          {0, 1, -1, 2, -2, 0.5f, 0},
                                          {0, 1, 1, 4, 4, 0.25f, 0},
                                          {0, 1, -1, 8, -8, 0.125f, 0},
                                          {0, 1, 1, 16, 16, 0.0625f, 1}};

// Scratch for one chunk of patches. Training runs on one thread.
static _Alignas(64) float inputs[CHUNK * PATCH], products[CHUNK * PATCH];
static _Alignas(64) const float zeros[WIDTH];
static _Alignas(64) float discard[WIDTH];

// Sets out = m in, or with `flip` the transpose of m. Unrolled, the zeros of m cost nothing.
INLINE void mix(const float m[][SIDE], int flip, int outs, int ins, const vec *in, vec *out) {
  UNROLL for (int i = 0; i < outs; i++) {
    vec sum = {0};
    UNROLL for (int j = 0; j < ins; j++) {
      const float factor = flip ? m[j][i] : m[i][j];
      if (factor != 0) sum += factor * in[j];
    }
    out[i] = sum;
  }
}

// Applies m along both axes of a patch, whose cell (y, x) is read by LOAD and written by STORE.
#define TRANSFORM(m, flip, outs, ins, LOAD, STORE)              \
  do {                                                          \
    vec half[SIDE][SIDE], line[SIDE], done[SIDE];               \
    for (int y = 0; y < (ins); y++) {                           \
      UNROLL for (int x = 0; x < (ins); x++) line[x] = LOAD;    \
      mix(m, flip, outs, ins, line, half[y]);                   \
    }                                                           \
    for (int x = 0; x < (outs); x++) {                          \
      UNROLL for (int y = 0; y < (ins); y++) line[y] = half[y][x]; \
      mix(m, flip, outs, ins, line, done);                      \
      UNROLL for (int y = 0; y < (outs); y++) STORE;            \
    }                                                           \
  } while (0)

#define CELL(patch) (*(vec *)((patch) + (y * SIDE + x) * WIDTH + c))
#define INSIDE(tile) ((tile)[(y + 1) * SIDE + x + 1])

INLINE vec load(const float *rows, int row, int width, int c) {
  return *(const vec *)((row < 0 ? zeros : rows + (ptrdiff_t)row * width) + c);
}

INLINE vec *at(float *rows, int row, int c) {
  return (vec *)((row < 0 ? discard : rows + (ptrdiff_t)row * WIDTH) + c);
}

INLINE vec where_positive(vec test, vec value) { return (vec)((test > 0) & (mask)value); }

// Multiplies ROWS rows of a by `depth` rows of b, and stores or adds the result.
INLINE void multiply(const float *a, int a_row, int a_step, const float *b, int b_row, int depth,
                     float *out, int out_row, int add) {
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
        UNROLL for (int j = 0; j < 3; j++) sum[i][j] += a[i * a_row + k * a_step] * row[j];
      }
    }
    UNROLL for (int i = 0; i < ROWS; i++) {
      UNROLL for (int j = 0; j < 3; j++) ((vec *)(out + i * out_row + c))[j] = sum[i][j];
    }
  }
}

// Fetches one part in `parts` of a cell's weights, ahead of their use.
INLINE void prefetch(const float *weights, int depth, int part, int parts) {
  const int share = depth * WIDTH / parts;
  for (int i = 0; i < share; i += 16) __builtin_prefetch(weights + part * share + i);
}

static void apply(const float *in, const float *weights, int depth, int count, float *out) {
  for (int cell = 0; cell < CELLS; cell++, weights += depth * WIDTH) {
    for (int t = 0; t < count; t += ROWS) {
      const int first = t * PATCH + cell * WIDTH;
      prefetch(weights + depth * WIDTH, depth, t / ROWS, CHUNK / ROWS);
      multiply(in + first, PATCH, 1, weights, WIDTH, depth, out + first, PATCH, 0);
    }
  }
}

static void spread(const float *rows, int width, const int *tile, int count) {
  for (float *patch = inputs; count-- > 0; patch += PATCH, tile += CELLS) {
    for (int c = 0; c < width; c += LANES) {
      TRANSFORM(SPREAD, 0, SIDE, SIDE, load(rows, tile[y * SIDE + x], width, c),
                CELL(patch) = done[y]);
    }
  }
}

// Sets out = relu(convolution of in + bias + skip). skip may be null.
void forward(const int *tiles, int count, const float *in, int width, const float *weights,
             const float *bias, const float *skip, float *out) {
  for (; count > 0; count -= CHUNK, tiles += CHUNK * CELLS) {
    const int n = count < CHUNK ? count : CHUNK;
    spread(in, width, tiles, n);
    apply(inputs, weights, width, n, products);
    for (int t = 0; t < n; t++) {
      const int *tile = tiles + t * CELLS;
      for (int c = 0; c < WIDTH; c += LANES) {
        TRANSFORM(GATHER, 0, INNER, SIDE, CELL(products + t * PATCH), {
          const vec sum =
              done[y] + load(bias, 0, 0, c) + load(skip, skip ? INSIDE(tile) : -1, WIDTH, c);
          *at(out, INSIDE(tile), c) = where_positive(sum, sum);
        });
      }
    }
  }
}

// From the gradient at forward's output, sets that at the sum inside the relu.
void through_relu(int points, const float *out, const float *d_out, float *d_sum, float *d_bias) {
  vec total[WIDTH / LANES] = {0};
  for (ptrdiff_t p = 0; p < points; p++) {
    UNROLL for (int c = 0; c < WIDTH / LANES; c++) {
      const ptrdiff_t i = p * (WIDTH / LANES) + c;
      const vec passed = where_positive(((const vec *)out)[i], ((const vec *)d_out)[i]);
      ((vec *)d_sum)[i] = passed;
      total[c] += passed;
    }
  }
  memcpy(d_bias, total, sizeof total);
}

// Adds to d_weights and, unless it is null, to d_in. `flipped` is the weights with the input
// and output channels swapped.
void backward(const int *tiles, int count, const float *in, int width, const float *flipped,
              const float *d_sum, float *d_weights, float *d_in) {
  for (; count > 0; count -= CHUNK, tiles += CHUNK * CELLS) {
    const int n = count < CHUNK ? count : CHUNK;
    spread(in, width, tiles, n);
    for (int t = 0; t < n; t++) {
      for (int c = 0; c < WIDTH; c += LANES) {
        TRANSFORM(GATHER, 1, SIDE, INNER, load(d_sum, INSIDE(tiles + t * CELLS), WIDTH, c),
                  CELL(products + t * PATCH) = done[y]);
      }
    }
    for (int cell = 0; cell < CELLS; cell++) {
      float *sums = d_weights + cell * width * WIDTH;
      for (int i = 0; i < width; i += ROWS) {
        prefetch(sums + width * WIDTH, width, i / ROWS, width / ROWS);
        multiply(inputs + cell * WIDTH + i, 1, PATCH, products + cell * WIDTH, PATCH, n,
                 sums + i * WIDTH, WIDTH, 1);
      }
    }
    if (!d_in) continue;
    apply(products, flipped, WIDTH, n, inputs);
    for (int t = 0; t < n; t++) {
      for (int c = 0; c < WIDTH; c += LANES) {
        TRANSFORM(SPREAD, 1, SIDE, SIDE, CELL(inputs + t * PATCH),
                  *at(d_in, tiles[t * CELLS + y * SIDE + x], c) += done[y]);
      }
    }
  }
}
