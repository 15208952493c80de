//! The secrets of a run. They stay in memory, and are listed only so that reports can leave them out.

use std::sync::Mutex;

#[derive(Default)]
pub struct Keyring {
    /// Each access token that was the one in use, the current one last.
    tokens: Mutex<Vec<String>>,
    others: Mutex<Vec<String>>,
}

impl Keyring {
    /// Makes this the token that requests carry.
    pub fn hold(&self, token: &str) {
        self.tokens.lock().unwrap().push(token.into());
    }

    pub fn token(&self) -> Option<String> {
        self.tokens.lock().unwrap().last().cloned()
    }

    pub fn tokens(&self) -> Vec<String> {
        self.tokens.lock().unwrap().clone()
    }

    pub fn conceal(&self, secret: &str) {
        let mut others = self.others.lock().unwrap();
        if !others.iter().any(|known| known == secret) {
            others.push(secret.into());
        }
    }

    pub fn others(&self) -> Vec<String> {
        self.others.lock().unwrap().clone()
    }
}
