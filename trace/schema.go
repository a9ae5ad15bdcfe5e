package trace

import _ "embed" // for the schema

//go:embed schema.json
var schema string

// Schema returns the JSON Schema (draft 2020-12) of a trace and of a save.
func Schema() string { return schema }
