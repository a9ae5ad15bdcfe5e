//go:build !purego

package vector

import "golang.org/x/sys/cpu"

var hasAVX = cpu.X86.HasAVX

//go:noescape
func mulAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addMulAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addScaledAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addDotAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func sumMulAVX(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat)

//go:noescape
func sumScaledAVX(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat)

//go:noescape
func addStridedAVX(x, y, z []float64, ox, oy, oz []int32, r *Repeat)
