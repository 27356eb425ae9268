use std::any::TypeId;

/// One item for each type of position. A search meets few types, so a scan beats hashing.
pub(crate) struct ByType<T>(Vec<(TypeId, T)>);

impl<T> Default for ByType<T> {
    fn default() -> ByType<T> {
        ByType(Vec::new())
    }
}

impl<T> ByType<T> {
    #[inline]
    pub(crate) fn get(&self, id: TypeId) -> Option<&T> {
        self.0.iter().find(|item| item.0 == id).map(|item| &item.1)
    }

    /// The index of the item for a type, which never changes. `create` makes the item if there is none.
    #[inline]
    pub(crate) fn index_of(&mut self, id: TypeId, create: &dyn Fn() -> T) -> usize {
        let found = self.0.iter().position(|item| item.0 == id);
        found.unwrap_or_else(|| self.push(id, create))
    }

    #[cold]
    fn push(&mut self, id: TypeId, create: &dyn Fn() -> T) -> usize {
        self.0.push((id, create()));
        self.0.len() - 1
    }

    #[inline]
    pub(super) fn at_mut(&mut self, index: usize) -> Option<&mut T> {
        Some(&mut self.0.get_mut(index)?.1)
    }

    #[inline]
    pub(crate) fn type_at(&self, index: usize) -> TypeId {
        self.0[index].0
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        self.0.iter().map(|item| &item.1)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|item| &mut item.1)
    }
}

impl<T> std::ops::Index<usize> for ByType<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.0[index].1
    }
}

impl<T> std::ops::IndexMut<usize> for ByType<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index].1
    }
}
