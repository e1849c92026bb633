//! A message queue that can be written to while its reader is borrowed.

use std::cell::RefCell;
use std::collections::VecDeque;

/// A queue of messages for an owner that may be in the middle of an update when they arrive. The
/// owner must read the queue before it finishes each update.
pub struct Inbox<T> {
    messages: RefCell<VecDeque<T>>,
    /// The callback that prompts the owner to read the queue.
    wake: Box<dyn Fn(())>,
}

impl<T> Inbox<T> {
    /// Creates an empty inbox. `wake` is called after each message is posted, and should make the
    /// owner read the queue unless it is already updating.
    pub fn new(wake: impl Fn(()) + 'static) -> Self {
        Self { messages: RefCell::default(), wake: Box::new(wake) }
    }

    /// Queues `message`, and then calls the wake callback.
    pub fn post(&self, message: T) {
        self.messages.borrow_mut().push_back(message);
        (self.wake)(());
    }

    /// Removes and returns the oldest message.
    pub fn next(&self) -> Option<T> {
        self.messages.borrow_mut().pop_front()
    }
}
