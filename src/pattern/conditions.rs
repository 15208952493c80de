//! Patterns on variables, written `{path.to.value: pattern}`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    Pattern,
    template::{Scope, expand_text, lookup},
};

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Conditions(BTreeMap<String, Pattern>);

impl Conditions {
    pub fn hold(&self, scope: &dyn Scope) -> bool {
        self.0.iter().all(|(path, pattern)| {
            let value = expand_text(path, scope).and_then(|path| lookup(&path, scope));
            pattern.0.miss(value.as_deref().ok(), scope).is_none()
        })
    }
}
