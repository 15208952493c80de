//! `${name.member}` in JSON values.
//!
//! A string that is one reference becomes the value itself; within longer text or a key it is spliced in. A path
//! that holds a `/` is a JSON pointer instead of dotted, `*` collects an array, and `$${` is a literal `${`.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::select;

/// Where the first name of a reference is looked up.
pub trait Scope {
    fn variable(&self, name: &str) -> Option<&Value>;
}

impl Scope for Value {
    fn variable(&self, name: &str) -> Option<&Value> {
        self.get(name)
    }
}

impl<const N: usize> Scope for [(&str, &Value); N] {
    fn variable(&self, name: &str) -> Option<&Value> {
        self.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }
}

/// Fails with the first reference that names nothing.
pub fn expand(template: &Value, scope: &dyn Scope) -> Result<Value, String> {
    resolve(template, scope).map(Cow::into_owned)
}

pub fn resolve<'a>(template: &'a Value, scope: &'a dyn Scope) -> Result<Cow<'a, Value>, String> {
    Ok(match template {
        Value::String(text) if text.contains("${") => match sole_reference(text) {
            Some(path) => lookup(path, scope)?,
            None => Cow::Owned(expand_text(text, scope)?.into()),
        },
        Value::Array(items) => {
            Cow::Owned(items.iter().map(|item| expand(item, scope)).collect::<Result<_, _>>()?)
        }
        Value::Object(object) => {
            let members =
                object.iter().map(|(key, value)| Ok((expand_text(key, scope)?, expand(value, scope)?)));
            Cow::Owned(members.collect::<Result<Map<_, _>, String>>()?.into())
        }
        plain => Cow::Borrowed(plain),
    })
}

pub fn expand_text(template: &str, scope: &dyn Scope) -> Result<String, String> {
    splice(template, |path| Ok(text_of(&*lookup(path, scope)?).into()))
}

/// The variables that the text refers to.
pub fn references(template: &str) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    splice(template, |path| {
        names.extend(path.split(['.', '/']).next().map(String::from));
        Ok(String::new())
    })?;
    Ok(names)
}

fn splice(template: &str, mut text_at: impl FnMut(&str) -> Result<String, String>) -> Result<String, String> {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once("${") {
        text.push_str(before);
        rest = if before.ends_with('$') {
            text.push('{');
            after
        } else {
            let (path, after) =
                after.split_once('}').ok_or_else(|| format!("`${{` is not closed in {template}"))?;
            text.push_str(&text_at(path)?);
            after
        };
    }
    Ok(text + rest)
}

/// A string without its quotes, and anything else as JSON.
pub fn text_of(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed)
}

fn sole_reference(text: &str) -> Option<&str> {
    text.strip_prefix("${")?.strip_suffix('}').filter(|path| !path.contains('}'))
}

pub fn lookup<'a>(path: &str, scope: &'a dyn Scope) -> Result<Cow<'a, Value>, String> {
    let slashed = if path.contains('/') { path.into() } else { path.replace('.', "/") };
    let (name, pointer) = slashed.split_at(slashed.find('/').unwrap_or(slashed.len()));
    let found = scope.variable(name).and_then(|root| {
        if pointer.split('/').any(|segment| segment == "*") {
            Some(Cow::Owned(select(root, pointer).into_iter().map(|(_, value)| value.clone()).collect()))
        } else {
            root.pointer(pointer).map(Cow::Borrowed)
        }
    });
    found.ok_or_else(|| format!("${{{path}}}"))
}
