package store

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"
)

// Format is the first byte of every stored value. Raise it when an older
// release would misread what this one writes; adding a field needs no raise.
const Format = 3

// ErrNewerFormat reports a value that a later release of Tengen wrote.
var ErrNewerFormat = errors.New("store: the data was written by a newer release")

// NewerFormat returns the [ErrNewerFormat] for data of a format.
func NewerFormat(format int) error {
	return fmt.Errorf("%w: it has format %d and this release reads up to %d; upgrade Tengen", ErrNewerFormat, format, Format)
}

// Marshal encodes a value for the store: a format version, then the message.
func Marshal(m proto.Message) ([]byte, error) {
	data, err := proto.MarshalOptions{}.MarshalAppend([]byte{Format}, m)
	if err != nil {
		return nil, fmt.Errorf("store: encode %s: %w", proto.MessageName(m), err)
	}
	return data, nil
}

// Unmarshal decodes what [Marshal] made. It refuses a later format with
// [ErrNewerFormat], rather than read it wrongly and write it back.
func Unmarshal(data []byte, m proto.Message) error {
	if len(data) == 0 || data[0] == 0 {
		return fmt.Errorf("store: decode %s: the value has no format version", proto.MessageName(m))
	}
	if data[0] > Format {
		return NewerFormat(int(data[0]))
	}
	if err := proto.Unmarshal(data[1:], m); err != nil {
		return fmt.Errorf("store: decode %s: %w", proto.MessageName(m), err)
	}
	return nil
}
