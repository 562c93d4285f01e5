package nn

import "github.com/tengen-go/tengen/pkg/goban"

// Convolution is by Winograd's F(5×5, 3×3). Each 5×5 tile of output comes from
// a 7×7 patch of input through 49 matrix products, where the direct way takes
// 225. Tiles of five also cover 9, 13 and 19 lines with little to spare.
const (
	tileSide  = 5
	patchSide = 7
	cells     = patchSide * patchSide
	maxAcross = (goban.MaxSize + tileSide - 1) / tileSide

	gridSide = maxAcross*tileSide + 2
	gridLine = gridSide * width
)

// A grid holds a board's activations inside a margin of zeros.
type grid [gridSide * gridLine]float32

// line returns the points of a board's row y.
func (g *grid) line(y, size int) []float32 { return g[(y+1)*gridLine+width:][:size*width] }

// zeros is the skip input of the layers that have none.
var zeros grid

// maxTiles is the most tiles that are convolved together.
const maxTiles = 18

func tilesAcross(size int) int { return (size + tileSide - 1) / tileSide }

// convolver convolves a batch of boards in three steps: load each, transform
// all, and store each.
type convolver struct {
	// Both are ordered by cell, board, tile and channel. A spare row for each
	// cell keeps the cells from competing for the same cache sets.
	patches, products [cells * (maxTiles + 1) * width]float32

	band [patchSide * gridLine]float32
	*kernels
	size, across int
	// board and cell are strides in patches and products.
	board, cell int
}

func (c *convolver) shape(size, boards int) {
	c.size, c.across = size, tilesAcross(size)
	c.board = c.across * c.across * width
	c.cell = boards*c.board + width
}

func (c *convolver) load(board int, in *grid) {
	for ty := range c.across {
		c.spread(c.band[:], gridLine, in[ty*tileSide*gridLine:], gridLine, (c.across*tileSide+2)*width)
		for y := range patchSide {
			patches := c.patches[y*patchSide*c.cell+board*c.board+ty*c.across*width:]
			for tx := range c.across {
				c.spread(patches[tx*width:], c.cell, c.band[y*gridLine+tx*tileSide*width:], width, width)
			}
		}
	}
}

func (c *convolver) transform(weights []float32) {
	matrix, rows, line := len(weights)/cells, c.cell-width, patchSide*c.cell
	for i := range cells {
		c.multiply(c.products[i*c.cell:][:rows], c.patches[i*c.cell:][:rows], weights[i*matrix:][:matrix])
	}
	c.gather(c.patches[:], line, c.products[:], line, line)
}

// store sets out to max(0, the convolution + skip + bias). Out may be skip.
func (c *convolver) store(board int, out, skip *grid, bias []float32) {
	for y := range c.size {
		half := c.patches[y%tileSide*patchSide*c.cell+board*c.board+y/tileSide*c.across*width:]
		for tx := range c.across {
			c.gather(c.band[tx*tileSide*width:], width, half[tx*width:], c.cell, width)
		}
		c.activate(out.line(y, c.size), c.band[:c.size*width], skip.line(y, c.size), bias)
	}
}

// nodes are where the transforms evaluate their polynomials. The seventh is at infinity.
var nodes = [patchSide - 1]float64{0, 1, -1, 2, -2, 0.5}

// kernelTransform returns the matrix that takes three taps to their values at the nodes.
func kernelTransform() (g [patchSide][3]float64) {
	for i, p := range nodes {
		scale := 1.0
		for _, q := range nodes {
			if q != p {
				scale /= p - q
			}
		}
		g[i] = [3]float64{scale, scale * p, scale * p * p}
	}
	g[patchSide-1][2] = 1
	return g
}

// transformKernel turns a matrix for each of the 9 taps into one for each of the 49 cells.
func transformKernel(taps []float32) []float32 {
	g, matrix := kernelTransform(), len(taps)/9
	out := make([]float32, cells*matrix)
	for i := range matrix {
		var w [9]float64
		for tap := range w {
			w[tap] = float64(taps[tap*matrix+i])
		}
		for y, gy := range g {
			left := gy[0]*w[0] + gy[1]*w[3] + gy[2]*w[6]
			middle := gy[0]*w[1] + gy[1]*w[4] + gy[2]*w[7]
			right := gy[0]*w[2] + gy[1]*w[5] + gy[2]*w[8]
			for x, gx := range g {
				out[(y*patchSide+x)*matrix+i] = float32(gx[0]*left + gx[1]*middle + gx[2]*right)
			}
		}
	}
	return out
}
