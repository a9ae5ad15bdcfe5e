// Command libdialogsim is the method table as a C shared library. It needs cgo:
//
//	go build -buildmode=c-shared -o libdialogsim.so ./cmd/libdialogsim
//
// Include dialogsim.h from this folder, which says how to call it.
package main

func main() {}
