//! The client's side of OAuth: finding a server's metadata, getting tokens, and the issuer that mints test tokens.
//! It judges nothing.

mod access;
mod challenge;
mod discovery;
mod grant;
mod issuer;
mod keyring;
mod login;
mod web;

pub use access::{Access, AllowedHost, Client, Grant};
pub use challenge::{Challenge, challenges};
pub use discovery::{Discovery, Issuer, Kinship, kinship, resource_of, strings};
pub use grant::{Lease, Request};
pub use issuer::{Claims, RunningIssuer, Signature, TestIssuer};
pub use keyring::Keyring;
pub use login::{login, register};
pub use web::{Fetched, Missed, Page, Web, is_public};
