//! Does what `wasm-bindgen --target web` does, in the version that the page was built with, so that
//! nobody has to install it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let module = std::env::args().nth(1).ok_or("give the path of playground.wasm")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.omit_default_module_path(false).typescript(true);
    Ok(bindgen.generate("site/pkg")?)
}
