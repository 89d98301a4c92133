//! The static files: the page as it is written, and the compiled module with its bindings.

use std::{
    collections::BTreeMap,
    env, fs, io,
    net::Ipv4Addr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, ensure};
use axum::{
    Router,
    http::{StatusCode, Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use serde_json::Value;
use tokio::{net::TcpListener, runtime};
use wasm_bindgen_cli_support::Bindgen;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = "wasm32-unknown-unknown";

/// Each file's contents, by name.
pub(crate) struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    pub(crate) fn build() -> Result<Self> {
        let bindings = tempfile::tempdir()?;
        Bindgen::new()
            .input_path(compile()?)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(&bindings)?;
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(Path::new(FOLDER).join("page"))?.chain(fs::read_dir(&bindings)?) {
            let entry = entry?;
            files.insert(
                entry.file_name().to_string_lossy().into_owned(),
                fs::read(entry.path())?,
            );
        }
        Ok(Self(files))
    }

    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        let written = fs::create_dir_all(folder).and_then(|()| {
            self.0
                .iter()
                .try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
        });
        written.with_context(|| format!("cannot write into {}", folder.display()))
    }

    /// Binds a port on the loopback address. Gives its URL, and the loop that answers there.
    pub(crate) fn listen(
        self,
        port: u16,
    ) -> Result<(String, impl FnOnce() -> io::Result<()> + Send)> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime
            .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
            .map_err(|error| anyhow!("cannot serve on port {port}: {error}; try another --port"))?;
        let url = format!("http://{}/", listener.local_addr()?);
        let site = Arc::new(self);
        let router = Router::new().fallback(async move |uri: Uri| site.answer(uri.path()));
        Ok((url, move || {
            runtime.block_on(axum::serve(listener, router).into_future())
        }))
    }

    fn answer(&self, path: &str) -> Response {
        let name = match path.trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        match self.0.get(name) {
            Some(bytes) => ([(CONTENT_TYPE, kind.as_ref())], bytes.clone()).into_response(),
            None => (StatusCode::NOT_FOUND, "not found").into_response(),
        }
    }
}

/// Builds the module with simd128, and gives its path.
fn compile() -> Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(FOLDER)
        .env("RUSTFLAGS", "-C target-feature=+simd128")
        .args(["build", "--quiet", "--release", "--lib", "--target", TARGET])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the build failed; it needs `rustup target add {TARGET}`"
    );
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let module = messages.flatten().find_map(|message| {
        let mut files = message["filenames"]
            .as_array()?
            .iter()
            .filter_map(Value::as_str);
        files
            .find(|file| file.ends_with("playground.wasm"))
            .map(PathBuf::from)
    });
    module.context("cargo built no module")
}
