package scenario

// Limits bounds what a scenario may cost to read. A zero field means its
// default, and the functions Load and LoadDir use the defaults.
type Limits struct {
	_ [0]func() // so that fields can be added

	// Bytes bounds the text of all files together. The default is 64 MiB.
	Bytes int64
	// Files bounds the files and folders looked at. The default is 10,000.
	Files int
	// Depth bounds the nesting of lists and maps. The default is 200.
	Depth int
	// Values bounds both the values written out, as estimated before parsing
	// from the punctuation between them, and those that aliases add. The
	// default is 1,000,000.
	Values int
}
