//! Restates the bindings in C, and has the C compiler hold them against the headers.

use std::io::Write;
use std::process::{Command, Output, Stdio};

const PRELUDE: &str = "#include \"glue.h\"
typedef uint8_t u8; typedef uint32_t u32; typedef uint64_t u64; typedef int32_t i32;
typedef size_t usize; typedef float f32; typedef char c_char; typedef void c_void;
#define SAME(a, b) __builtin_types_compatible_p(__typeof__(a), b)
";

fn c_type(rust: &str) -> String {
    match rust.split_once(' ') {
        Some(("*const", target)) => format!("{} const *", c_type(target)),
        Some(("*mut", target)) => format!("{} *", c_type(target)),
        _ if rust.is_empty() => "void".to_owned(),
        _ => rust.to_owned(),
    }
}

fn holds(condition: &str) -> String {
    format!("_Static_assert({condition}, \"src/ffi/mod.rs differs: {condition}\");\n")
}

pub fn constant(name: &str, value: u32) -> String {
    holds(&format!("{name} == {value}"))
}

pub fn structure(name: &str, size: usize, align: usize, fields: &[(&str, &str, usize)]) -> String {
    let mut c = holds(&format!("sizeof({name}) == {size} && _Alignof({name}) == {align}"));
    let mut values = String::new();
    for (field, rust, offset) in fields {
        c += &holds(&format!("offsetof({name}, {field}) == {offset}"));
        c += &holds(&format!("SAME((({name} *)0)->{field}, {})", c_type(rust)));
        values += &format!("it.{field}, ");
    }
    // A new field may hide in padding, but it would lack a value here.
    c + &format!("{name} copy_{name}({name} it) {{ {name} copy = {{{values}}}; return copy; }}\n")
}

pub fn function(name: &str, parameters: &[&str], result: &str) -> String {
    let parameters: Vec<_> = parameters.iter().map(|rust| c_type(rust)).collect();
    let signature = format!("{} ({})", c_type(result), parameters.join(", "));
    holds(&format!("SAME({name}, {signature})"))
}

fn compile(source: &str) -> Output {
    let mut compiler = Command::new(env!("WEFT_CC"))
        .args(["-std=c11", "-fsyntax-only", "-Wextra", "-Werror"])
        .args(["-Isrc", "-I../../include", "-xc", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = compiler.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || write!(input, "{PRELUDE}{source}").unwrap());
        compiler.wait_with_output().unwrap()
    })
}

#[test]
fn the_bindings_match_the_headers() {
    let send =
        function("*(weft_send)0", &["*mut c_void", "weft_box", "*const weft_pixels"], "bool");
    let output = compile(&(super::in_c() + &send));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_kind_of_difference_is_noticed() {
    let (x, y) = (("x", "f32", 0), ("y", "f32", 4));
    assert!(compile(&structure("weft_vec2", 8, 4, &[x, y])).status.success());
    for wrong in [
        constant("WEFT_BLEND_COPY", 2),
        structure("weft_vec2", 12, 4, &[x, y]),
        structure("weft_vec2", 8, 4, &[x, ("y", "f32", 0)]),
        structure("weft_vec2", 8, 4, &[x, ("y", "i32", 4)]),
        structure("weft_scale", 12, 4, &[x, y]),
        function("weft_pop_clip", &["*mut weft_renderer"], "weft_status"),
    ] {
        assert!(!compile(&wrong).status.success(), "{wrong}");
    }
}
