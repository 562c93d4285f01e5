// Command encode gives the trainer the engine's own input features. For each
// record on standard input it writes, little-endian, the bonus as a float32 and
// then a uint32 of planes for each point. A record is a line in the form of
// [position.ParseRecord].
package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func main() {
	teacher := flag.Bool("teacher", false, "add the planes that only the teacher needs")
	flag.Parse()
	if err := encode(os.Stdin, os.Stdout, *teacher); err != nil {
		fmt.Fprintln(os.Stderr, "encode:", err)
		os.Exit(1)
	}
}

func encode(r io.Reader, w io.Writer, teacher bool) error {
	var (
		encoder features.Encoder
		in      features.Input
	)
	lines, out := bufio.NewScanner(r), bufio.NewWriter(w)
	for number := 1; lines.Scan(); number++ {
		pos, err := position.ParseRecord(lines.Text())
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		encoder.Encode(&pos, &in)
		if teacher {
			features.AddTeacherPlanes(&pos, &in)
		}
		words := append([]uint32{math.Float32bits(in.Bonus)}, in.Points[:in.Size*in.Size]...)
		if err := binary.Write(out, binary.LittleEndian, words); err != nil {
			return err
		}
	}
	return errors.Join(lines.Err(), out.Flush())
}
