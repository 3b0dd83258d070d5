;; Products of matrices of 32-bit floats, four at a time. They are several times quicker than in JavaScript, and
;; a library's call would cost more than the whole of so small a net. `node scripts/kernel.js` writes kernel.json.
;; Addresses and widths are in bytes.
(module
  (import "net" "memory" (memory 1))
  (import "net" "scratch" (global $scratch i32))

  ;; out = max(floor, (out & keep) + a × b). An element of `a` lies `$down` after the one above it and `$across` after
  ;; the one to its left, so it can be read transposed. The width of `b` and `out` is a multiple of 32 floats.
  (func (export "multiply")
    (param $out i32) (param $a i32) (param $b i32) (param $rows i32) (param $inner i32) (param $width i32)
    (param $down i32) (param $across i32) (param $keep i32) (param $floor f32)
    (local $column i32) (local $left i32) (local $from i32) (local $by i32) (local $at i32) (local $end i32)
    (local $value i32) (local $x v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (local $s4 v128) (local $s5 v128) (local $s6 v128) (local $s7 v128)
    (block $done
      (loop $row
        (br_if $done (i32.eqz (local.get $rows)))
        ;; Half of a row is usually 0. The rest is listed, each value with its row of `b`, and with no branch to guess.
        (local.set $end (global.get $scratch))
        (local.set $from (local.get $a))
        (local.set $by (local.get $b))
        (if (local.tee $left (local.get $inner))
          (then
            (loop $list
              (i32.store (local.get $end) (local.tee $value (i32.load (local.get $from))))
              (i32.store offset=4 (local.get $end) (local.get $by))
              (local.set $end (i32.add (local.get $end) (i32.shl (i32.ne (local.get $value) (i32.const 0)) (i32.const 3))))
              (local.set $from (i32.add (local.get $from) (local.get $across)))
              (local.set $by (i32.add (local.get $by) (local.get $width)))
              (br_if $list (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))))
        (local.set $column (i32.const 0))
        (loop $columns
          (local.set $x (i32x4.splat (local.get $keep)))
          (local.set $s0 (v128.and (local.get $x) (v128.load offset=0 (local.get $out))))
          (local.set $s1 (v128.and (local.get $x) (v128.load offset=16 (local.get $out))))
          (local.set $s2 (v128.and (local.get $x) (v128.load offset=32 (local.get $out))))
          (local.set $s3 (v128.and (local.get $x) (v128.load offset=48 (local.get $out))))
          (local.set $s4 (v128.and (local.get $x) (v128.load offset=64 (local.get $out))))
          (local.set $s5 (v128.and (local.get $x) (v128.load offset=80 (local.get $out))))
          (local.set $s6 (v128.and (local.get $x) (v128.load offset=96 (local.get $out))))
          (local.set $s7 (v128.and (local.get $x) (v128.load offset=112 (local.get $out))))
          (if (i32.lt_u (local.tee $at (global.get $scratch)) (local.get $end))
            (then
              (loop $sum
                (local.set $x (v128.load32_splat (local.get $at)))
                (local.set $by (i32.add (i32.load offset=4 (local.get $at)) (local.get $column)))
                (local.set $s0 (f32x4.add (local.get $s0) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $by)))))
                (local.set $s1 (f32x4.add (local.get $s1) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $by)))))
                (local.set $s2 (f32x4.add (local.get $s2) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $by)))))
                (local.set $s3 (f32x4.add (local.get $s3) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $by)))))
                (local.set $s4 (f32x4.add (local.get $s4) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $by)))))
                (local.set $s5 (f32x4.add (local.get $s5) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $by)))))
                (local.set $s6 (f32x4.add (local.get $s6) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $by)))))
                (local.set $s7 (f32x4.add (local.get $s7) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $by)))))
                (br_if $sum (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $end))))))
          (local.set $x (f32x4.splat (local.get $floor)))
          (v128.store offset=0 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s0)))
          (v128.store offset=16 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s1)))
          (v128.store offset=32 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s2)))
          (v128.store offset=48 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s3)))
          (v128.store offset=64 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s4)))
          (v128.store offset=80 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s5)))
          (v128.store offset=96 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s6)))
          (v128.store offset=112 (local.get $out) (f32x4.pmax (local.get $x) (local.get $s7)))
          (local.set $out (i32.add (local.get $out) (i32.const 128)))
          (local.set $column (i32.add (local.get $column) (i32.const 128)))
          (br_if $columns (i32.lt_u (local.get $column) (local.get $width))))
        (local.set $a (i32.add (local.get $a) (local.get $down)))
        (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
        (br $row))))

  ;; out = (out & keep) + a × bᵀ, where `b` has `$count` rows. The width of `a` and `b` is a multiple of 8 floats.
  (func (export "multiplyTransposed")
    (param $out i32) (param $a i32) (param $b i32) (param $rows i32) (param $count i32) (param $width i32)
    (param $keep i32)
    (local $left i32) (local $from i32) (local $by i32) (local $end i32) (local $s0 v128) (local $s1 v128)
    (block $done
      (loop $row
        (br_if $done (i32.eqz (local.get $rows)))
        (local.set $by (local.get $b))
        (local.set $left (local.get $count))
        (local.set $end (i32.add (local.get $a) (local.get $width)))
        (loop $element
          (local.set $s0 (v128.and (v128.load32_zero (local.get $out)) (i32x4.splat (local.get $keep))))
          (local.set $s1 (v128.const i32x4 0 0 0 0))
          (local.set $from (local.get $a))
          (loop $sum
            (local.set $s0 (f32x4.add (local.get $s0)
              (f32x4.mul (v128.load offset=0 (local.get $from)) (v128.load offset=0 (local.get $by)))))
            (local.set $s1 (f32x4.add (local.get $s1)
              (f32x4.mul (v128.load offset=16 (local.get $from)) (v128.load offset=16 (local.get $by)))))
            (local.set $from (i32.add (local.get $from) (i32.const 32)))
            (local.set $by (i32.add (local.get $by) (i32.const 32)))
            (br_if $sum (i32.lt_u (local.get $from) (local.get $end))))
          (local.set $s0 (f32x4.add (local.get $s0) (local.get $s1)))
          (f32.store (local.get $out)
            (f32.add
              (f32.add (f32x4.extract_lane 0 (local.get $s0)) (f32x4.extract_lane 1 (local.get $s0)))
              (f32.add (f32x4.extract_lane 2 (local.get $s0)) (f32x4.extract_lane 3 (local.get $s0)))))
          (local.set $out (i32.add (local.get $out) (i32.const 4)))
          (local.set $left (i32.sub (local.get $left) (i32.const 1)))
          (br_if $element (local.get $left)))
        (local.set $a (local.get $end))
        (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
        (br $row)))))
