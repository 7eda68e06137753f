//! One file for a judge: the example program, with the engine's own source in place of its imports.

const PROGRAM: &str = include_str!("../../examples/submission.rs");
const ENGINE: [(&str, &str); 2] = [
    ("tower", include_str!("../engine/tower.rs")),
    ("blocks", include_str!("../engine/blocks.rs")),
];

pub fn source() -> String {
    let mut source = PROGRAM.to_owned();
    for (name, module) in ENGINE {
        let import = format!("#[path = \"../src/engine/{name}.rs\"]\nmod {name};");
        let indented: String =
            module.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
        source = source.replace(&import, &format!("mod {name} {{\n{indented}}}"));
    }
    source
}
