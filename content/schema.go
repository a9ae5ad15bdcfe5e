package content

import _ "embed" // for the schema

//go:embed scenario.schema.json
var schema string

// Schema returns the JSON Schema of a scenario file, with which an editor can
// complete and check one.
func Schema() string { return schema }
