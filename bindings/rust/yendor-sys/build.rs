//! Declares what the installed header declares, and links the installed library.

use std::{env, error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let library = pkg_config::Config::new()
        .range_version("1.0".."2")
        .statik(true)
        .cargo_metadata(false)
        .probe("yendor")
        .unwrap_or_else(|problem| {
            panic!("run Yendor's scripts/install, and set PKG_CONFIG_PATH if need be: {problem}")
        });
    for path in &library.link_paths {
        println!("cargo:rustc-link-search=native={}", path.display());
        println!("cargo:rerun-if-changed={}", path.join("libyendor.a").display());
    }
    // Statically, since Cargo cannot tell a dependent program where to find a shared library.
    for name in &library.libs {
        let kind = if name == "yendor" { "static:-bundle" } else { "dylib" };
        println!("cargo:rustc-link-lib={kind}={name}");
    }

    bindgen::builder()
        .header_contents("api.h", "#include <yendor/yendor.h>")
        .clang_args(library.include_paths.iter().map(|path| format!("-I{}", path.display())))
        .allowlist_item("(yd|YD)_.*")
        .prepend_enum_name(false)
        .derive_default(true)
        .formatter(bindgen::Formatter::None)
        .generate()?
        .write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("api.rs"))?;
    Ok(())
}
