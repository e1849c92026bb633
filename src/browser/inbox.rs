use std::cell::RefCell;
use std::collections::VecDeque;

/// Messages for an owner who may be busy when they come, and then reads them before it is done.
pub struct Inbox<T> {
    messages: RefCell<VecDeque<T>>,
    wake: Box<dyn Fn(())>,
}

impl<T> Inbox<T> {
    /// `wake` is called after each message. It has the owner read them, unless that is under way.
    pub fn new(wake: impl Fn(()) + 'static) -> Self {
        Self { messages: RefCell::default(), wake: Box::new(wake) }
    }

    pub fn post(&self, message: T) {
        self.messages.borrow_mut().push_back(message);
        (self.wake)(());
    }

    pub fn next(&self) -> Option<T> {
        self.messages.borrow_mut().pop_front()
    }
}
