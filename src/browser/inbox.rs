//! A message queue that can be written to while its reader is borrowed.

use std::cell::RefCell;
use std::collections::VecDeque;

/// The owner may be updating when a message arrives, so it must read the queue before it finishes.
pub struct Inbox<T> {
    messages: RefCell<VecDeque<T>>,
    wake: Box<dyn Fn(())>,
}

impl<T> Inbox<T> {
    /// `wake` is called after each post, and should make an idle owner read the queue.
    pub fn new(wake: impl Fn(()) + 'static) -> Self {
        Self { messages: RefCell::default(), wake: Box::new(wake) }
    }

    pub fn post(&self, message: T) {
        self.messages.borrow_mut().push_back(message);
        (self.wake)(());
    }

    pub fn is_empty(&self) -> bool {
        self.messages.borrow().is_empty()
    }

    pub fn next(&self) -> Option<T> {
        self.messages.borrow_mut().pop_front()
    }
}
